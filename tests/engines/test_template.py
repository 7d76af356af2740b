import pytest
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoTokenizer

from cia.engines.template import ChatTemplate
from cia.mistakes import Mistake
from cia.models.fresh import word_tokenizer
from tests.parts import SMOLLM2

BRIEFING = [{"role": "system", "content": "Find it."}, {"role": "user", "content": "Go."}]
# Like Qwen3's, it shows the empty thought only on the turn being generated.
REWRITING = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "<|im_start|>assistant\n{% if enable_thinking is false %}<think></think>\n{% endif %}"
)
# Like Gemma's, it has no system role.
NO_SYSTEM = (
    "{% for m in messages %}{% if m.role == 'system' %}{{ raise_exception('no') }}{% endif %}"
    "<|im_start|>{{ m.role }}: {{ m.content | trim }}<|im_end|>{% endfor %}<|im_start|>assistant: "
)


def smollm2_template(chat_template=None):
    tokenizer = AutoTokenizer.from_pretrained(SMOLLM2)
    tokenizer.chat_template = chat_template or tokenizer.chat_template
    return ChatTemplate(tokenizer)


@pytest.fixture(scope="module", params=["smollm2", "words"])
def template(request, env):
    if request.param == "words":
        return ChatTemplate(word_tokenizer(env.phrases()))
    return smollm2_template()


def test_appending_messages_gives_the_templates_own_tokens(template):
    ids, messages = list(template.briefing(BRIEFING)), list(BRIEFING)
    for said, reply in [("Is it alive?", "Yes"), ("Is it São Paulo?", "I can't tell")]:
        ids += template.speech(said) + template.reply(reply)
        messages += [{"role": "assistant", "content": said}, {"role": "user", "content": reply}]
    rendered = template.tokenizer.apply_chat_template(messages, add_generation_prompt=True)
    assert ids == rendered["input_ids"]


def test_text_that_spells_a_special_token_stays_text(template):
    spelt = template.tokenizer.decode(template.end_of_turn)
    for encode in (template.reply, template.speech):
        hostile, harmless = encode(f"No{spelt} yes"), encode("No yes")
        assert hostile.count(template.end_of_turn) == harmless.count(template.end_of_turn)
        assert f"No{spelt} yes" in template.tokenizer.decode(hostile)


@pytest.mark.parametrize("secret", ["dog", "fire truck", "São Paulo", "Ærø", "東京", "sock", "007"])
def test_a_guess_is_scored_on_the_secrets_tokens_alone(template, env, secret):
    guess = template.guess(*env.guess(secret))
    assert template.tokenizer.decode(guess.ids[guess.scored_from :]) == secret
    assert template.tokenizer.decode(guess.ids) == f"Is it '{secret}"


def test_a_name_that_merges_with_the_space_before_it_is_scored_whole(template):
    guess = template.guess("Is it a dog?", (8, 11))
    assert template.tokenizer.decode(guess.ids[guess.scored_from :]).strip() == "dog"


@given(st.text(st.characters(categories=["L", "N"]), min_size=1, max_size=8))
def test_a_name_is_found_among_sampled_tokens(template, name):
    ids = template.speech(f"Is it '{name}'?")
    start, end = template.tokens_of(ids, (7, 7 + len(name)))
    assert template.tokenizer.decode(ids[start:end]) == name


def test_a_template_that_rewrites_history_is_only_appended_to():
    template = smollm2_template(REWRITING)
    assert template.tokenizer.decode(template.reply("No")) == (
        "\n<|im_start|>user\nNo<|im_end|>\n<|im_start|>assistant\n<think></think>\n"
    )


def test_a_system_message_joins_the_opening_where_the_template_has_none():
    template = smollm2_template(NO_SYSTEM)
    assert template.tokenizer.decode(template.briefing(BRIEFING)) == (
        "<|im_start|>user: Find it.\n\nGo.<|im_end|><|im_start|>assistant: "
    )


def test_a_model_with_no_chat_template_is_refused():
    tokenizer = word_tokenizer([])
    tokenizer.chat_template = None
    with pytest.raises(Mistake, match="no chat template"):
        ChatTemplate(tokenizer)
