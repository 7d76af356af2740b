import contextlib
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from transformers import AutoModelForCausalLM, AutoTokenizer, GenerationConfig

from cia.engines.base import Sampling
from cia.envs.twenty_q import TwentyQuestions
from cia.games import as_game
from cia.models.loading import load_model
from cia.settings import ModelSettings
from tests.commands.small import SMALL, WORLD
from tests.parts import plain_log_probs, play

ENV = TwentyQuestions(things=16, facts=8, max_turns=3)


def three_turns(run, **settings):
    """A game of the run's own weights, on the engine that trained them."""
    (checkpoint,) = Path(run).glob("checkpoints/step-*")
    model = load_model(ModelSettings(str(checkpoint.resolve()), **settings))
    games = play(model, ENV, ENV.all_tasks[:2], 1, Sampling(max_tokens=16, top_k=1))
    return next(game for game in games if len(game.turns) == 3 and not game.won)


def assert_is_the_runs(folder, game):
    tokenizer = AutoTokenizer.from_pretrained(folder)
    chat = as_game(game)["messages"][1:]  # the template supplies the system prompt
    ids = tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_dict=False)
    assert ids == game.tokens
    log_probs = plain_log_probs(AutoModelForCausalLM.from_pretrained(folder), ids)
    for drawn in (turn.speech.sampled for turn in game.turns):
        plain = log_probs[drawn.start - 1 :][: len(drawn.ids)]
        np.testing.assert_allclose(plain, drawn.log_probs, rtol=0, atol=1e-4)


@pytest.mark.parametrize(("rank", "form"), [(0, "--merged"), (4, "--merged"), (4, "--adapter")])
def test_an_export_gives_the_runs_tokens_and_log_probs_without_the_run(cia, capsys, rank, form):
    cia("train", *SMALL, f"model.lora_rank={rank}", "eval.sampling.top_k=7", "run.dir=run")
    game = three_turns("run", lora_rank=rank, lora_alpha=32)
    cia("export", "run", form, "--out", "an export")
    shutil.rmtree("run")
    assert_is_the_runs("an export", game)

    assert GenerationConfig.from_pretrained("an export").top_k == 7
    assert Path("an export/system_prompt.txt").read_text() == game.briefing[0]["content"]
    card = Path("an export/README.md").read_text()
    assert all(words in card for words in ["warm start", "delta_belief", "After training"])
    with contextlib.chdir(Path("an export").rename("moved")):
        exec(re.search(r"```python(.*?)```", card, re.DOTALL)[1])
    assert capsys.readouterr().out.strip()


def test_a_pretrained_models_adapter_is_merged_in(cia):
    job = ["sft", "model=smollm2_135m", *WORLD, "model.dtype=float32", "wandb.mode=disabled"]
    lessons = ["sft.steps=2", "sft.games=1", "sft.warmup_steps=0", "model.lora_rank=4"]
    cia(*job, *lessons, "model.lora_alpha=16", "model.warm_start=null", "run.dir=run")
    cia("export", "run")
    assert_is_the_runs("run/export", three_turns("run", lora_rank=4))
    assert 'base_model: "HuggingFaceTB/' in Path("run/export/README.md").read_text()


def test_what_cannot_be_exported_is_named(cia):
    cia("sft", *SMALL, "sft.steps=1", "run.dir=run")
    assert "no adapter" in cia("export", "run", "--adapter", status=2).stderr
    assert "exists already" in cia("export", "run", "--out", "run", status=2).stderr
    assert "not a run" in cia("export", "elsewhere", status=2).stderr
