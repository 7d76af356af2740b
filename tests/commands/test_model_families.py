"""Each family's architecture and its real chat template, at tiny size, through the whole loop."""

from importlib.metadata import distribution

import pytest
from transformers import AutoConfig, AutoModelForCausalLM

from cia.engines.template import ChatTemplate
from cia.envs.twenty_q import TwentyQuestions
from cia.models.fresh import word_tokenizer
from tests.commands.small import QUIET, WORLD, lines
from tests.parts import TINY

LLAMA = [
    "<|begin_of_text|>",
    "<|end_of_text|>",
    "<|eot_id|>",
    "<|start_header_id|>",
    "<|end_header_id|>",
]
GEMMA = ["<bos>", "<eos>", "<end_of_turn>", "<start_of_turn>"]
# By template: the architecture, and the tokens that begin a text, end it, end a turn, and others.
FAMILIES = {
    "qwen3": ("qwen3", ["<|endoftext|>", "<|im_end|>", "<|im_end|>", "<|im_start|>"]),
    "llama3": ("llama", LLAMA),
    "llama3_2": ("llama", LLAMA),
    "gemma": ("gemma2", GEMMA),
    "gemma3": ("gemma3_text", GEMMA),
}
ENV = TwentyQuestions(things=16, facts=8, max_turns=4)
EMPTY_THOUGHT = "<think>\n\n</think>\n\n"


def tokenizer_of(family):
    tokenizer, special = (
        word_tokenizer([*ENV.phrases(), "user assistant model"]),
        FAMILIES[family][1],
    )
    named = {"bos_token": special[0], "eos_token": special[1], "extra_special_tokens": special[2:]}
    tokenizer.add_special_tokens(named)
    tokenizer.add_tokens(["<think>", "</think>"])
    source = distribution("trl").locate_file(f"trl/chat_templates/{family}.jinja")
    tokenizer.chat_template = source.read_text()
    return tokenizer


@pytest.mark.parametrize("family", FAMILIES)
def test_a_history_has_the_templates_own_tokens(family):
    template = ChatTemplate(tokenizer := tokenizer_of(family))
    assert tokenizer.decode(template.end_of_turn) == FAMILIES[family][1][2]
    messages = list(ENV.briefing(ENV.all_tasks[0]))
    ids = list(template.briefing(messages))
    if family == "gemma":  # it has no system role
        messages = [{"role": "user", "content": "\n\n".join(m["content"] for m in messages)}]
    for said, reply in [("Is it alive?", "Yes"), ("Is it 'dog'?", "No")]:
        ids += template.speech(said) + template.reply(reply)
        messages += [{"role": "assistant", "content": said}, {"role": "user", "content": reply}]
    options = {
        "add_generation_prompt": True,
        "enable_thinking": False,
        "date_string": "26 Jul 2024",
    }
    rendered = tokenizer.apply_chat_template(messages, **options)["input_ids"]
    if (
        family == "qwen3"
    ):  # its template drops the empty thought that each past turn was drawn after
        before, after = (tokenizer.decode(each).split(EMPTY_THOUGHT) for each in (ids, rendered))
        assert (len(before), len(after)) == (4, 2) and "".join(before) == "".join(after)
    else:
        assert ids == rendered


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("system", [None, 'A "rule", \\n {{ é }} {% raw %}\n'])
def test_the_exported_template_gives_a_historys_tokens(family, system):
    template = ChatTemplate(tokenizer := tokenizer_of(family))
    messages = [{"role": "user", "content": "Go ahead."}]
    told = [{"role": "system", "content": system}] * bool(system)
    ids = list(template.briefing(told + messages))
    for said, reply in [("Is it alive? ", "Yes"), ("Is it 'dog'?", "No")]:
        ids += template.speech(said) + template.reply(reply)
        messages += [{"role": "assistant", "content": said}, {"role": "user", "content": reply}]
    options = {"chat_template": template.as_jinja(system), "return_dict": False}
    for chat in (messages, told + messages):
        assert tokenizer.apply_chat_template(chat, add_generation_prompt=True, **options) == ids
    spoken = len(ids) - len(template.reply("No"))
    assert tokenizer.apply_chat_template(messages[:-1], **options) == ids[:spoken]


def test_a_template_that_tells_the_date_tells_the_same_one_every_day():
    template = ChatTemplate(tokenizer := tokenizer_of("llama3_2"))
    assert "26 Jul 2024" in tokenizer.decode(template.briefing(ENV.briefing(ENV.all_tasks[0])))


@pytest.mark.parametrize("family", FAMILIES)
def test_it_passes_the_whole_loop(cia, family):
    (tokenizer := tokenizer_of(family)).save_pretrained("base")
    shape = TINY | {"model_type": FAMILIES[family][0], "initializer_range": 0.1}
    config = AutoConfig.for_model(
        **shape, vocab_size=len(tokenizer), bos_token_id=None, eos_token_id=None
    )
    AutoModelForCausalLM.from_config(config).save_pretrained("base")
    brief = [*QUIET, "model.dtype=float32", "trainer.max_tokens=16"]
    lessons = ["sft.steps=60", "sft.games=8", "sft.optimizer.lr=2e-2", "sft.mask_name=true"]
    cia("sft", "policy=./base", "model.lora_rank=0", *WORLD, *brief, *lessons, "run.dir=taught")
    cia("train", "policy=taught", *brief, "run.dir=trained")
    cia("eval", "policy=trained", *brief, "run.dir=eval")

    steps = lines("trained/metrics.jsonl")
    assert all(line["grad_norm"] > 0 and line["sampler_gap"] < 1e-4 for line in steps)
    assert steps[0]["invalid"] < 0.7, "it learned to end its turns"
    assert lines("eval/episodes/eval.jsonl") == lines("trained/episodes/after-000003.jsonl")
