import json
from dataclasses import replace
from importlib import import_module

import numpy as np
import pytest
import torch
from torch.utils.flop_counter import FlopCounterMode

from benchmarks import gpu
from benchmarks.arms import Setup
from benchmarks.naive import NaiveTrainer
from benchmarks.script import Script, Talk
from benchmarks.shape import SHAPES, Shape
from benchmarks.work import work
from cia.engines.base import Sampling
from cia.settings import ModelSettings
from tests.parts import SMOLLM2, TINY, perturbed, plain_twin, play, tiny_model

SHAPE = Shape("tiny", 64, 2, 2, 3, 3, own_briefings=True, reply_words=2, fewest_turns=1)


@pytest.fixture
def model(env):
    return perturbed(tiny_model(env, {"lora_rank": 2}))


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_the_script_plays_the_tokens_that_are_counted(smollm2, monkeypatch, shape):
    monkeypatch.setattr(smollm2.template, "stops", smollm2.template.stops)  # the script clears them
    script = Script(shape, smollm2.template)
    talks = script.play(1, lambda talks: [[7] * shape.turn_tokens] * len(talks))
    assert {talk.spoken[0] for talk in talks} == {shape.prompt_tokens}
    assert sum(len(talk.ids) for talk in talks) == work(ModelSettings(SMOLLM2), shape).tokens
    if shape.name == "reference":
        assert (len(talks), len(talks[0].spoken), shape.prompt_tokens) == (8, 64, 221)


def test_ours_and_the_naive_arm_work_through_the_same_tokens_and_beliefs(model):
    script = Script(SHAPE, model.template)
    episodes = play(model, script, script.step_tasks(1), 2, Sampling(3), user=script)
    naive = NaiveTrainer(plain_twin(model), script, Setup(ModelSettings(SMOLLM2), SHAPE))
    for episode in episodes:
        talk = Talk(episode.task, 0, episode.tokens[: episode.turns[-1].speech.sampled.start])
        belief = episode.beliefs.log_p_secret[len(episode.turns) - 1]
        np.testing.assert_allclose(naive.beliefs([talk]), [belief], atol=1e-4)
    starts = [[turn.speech.sampled.start for turn in episode.turns] for episode in episodes]
    assert starts == [talk.spoken[::3] for talk in naive.step(1)]
    assert sorted(map(len, starts)) == [1, 2, 2, 3]


def test_the_flops_are_no_more_than_plain_passes_over_each_token_take(model):
    shape = replace(SHAPE, samples=1, fewest_turns=None)
    script, network = Script(shape, model.template), plain_twin(model)
    ids = torch.tensor([talk.ids for talk in script.play(1, lambda talks: [[7] * 3] * len(talks))])
    with FlopCounterMode(display=False) as counter:
        with torch.no_grad():
            network(input_ids=ids, logits_to_keep=9)
        network(input_ids=ids, logits_to_keep=9).logits.sum().backward()
    flops = work(ModelSettings(None, TINY, lora_rank=2), shape).flops
    assert 0.7 * counter.get_total_flops() < flops < counter.get_total_flops()


def test_trls_kept_cache_says_what_plain_passes_would(model):
    arms = import_module("benchmarks.trl_arms")
    plain, script = plain_twin(model), Script(SHAPE, model.template)
    model.network.set_attn_implementation(arms.GROUPED)
    talks = script.play(1, arms.KeptCache(model.network, Sampling(3, temperature=0)))
    for talk in talks:
        likeliest = plain(input_ids=torch.tensor([talk.ids])).logits[0].argmax(dim=-1)
        assert [likeliest[at - 1] for at in talk.spoken] == [talk.ids[at] for at in talk.spoken]


def test_the_gpu_benchmark_runs_its_arms_at_tiny_size(tmp_path):
    gpu.main(tiny=True, repeats=1, out=tmp_path / "gpu.json")
    ours, peers = json.loads((tmp_path / "gpu.json").read_text())
    assert [*ours["seconds"], *peers["seconds"]] == ["ours", "trl", "strongest_trl"]
    assert ours["tokens"] == peers["tokens"] == 4 * (221 + 19 + 8)
