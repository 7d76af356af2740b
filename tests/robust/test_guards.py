"""A run that would be quietly wrong stops, and its last checkpoint stays."""

import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file

from cia.engines.torch_engine import TorchEngine
from cia.learner.losses import ClippedPolicyGradient
from cia.rewards.delta_belief import DeltaBelief
from cia.scorers.beliefs import OwnBelief
from tests.commands.small import QUIET, SMALL, lines, results
from tests.server import chat_api

JOB = ["train", *SMALL, "run.dir=run", "run.checkpoint_seconds=0"]


def spoilt_belief(value):
    def trace(self, env, episode, answers, real=OwnBelief.trace):
        beliefs = real(self, env, episode, answers)
        return replace(beliefs, log_p_secret=np.append(beliefs.log_p_secret[:-1], value))

    return OwnBelief, "trace", trace


def spoilt_loss(change):
    def loss(*arguments, real=ClippedPolicyGradient.__call__):
        terms = real(*arguments)
        return terms | {"loss": change(terms["loss"])}

    return ClippedPolicyGradient, "__call__", loss


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (spoilt_belief(math.nan), "beliefs in a game"),
        (spoilt_belief(-math.inf), "beliefs in a game"),  # which the clip at zero would hide
        ((DeltaBelief, "__call__", lambda _, b: b.log_p_secret[1:] * math.nan), "A reward"),
        (spoilt_loss(lambda loss: loss * math.nan), "loss or its gradient"),
        (spoilt_loss(lambda loss: loss + math.inf), "loss or its gradient"),
    ],
)
def test_what_is_not_finite_never_reaches_the_weights(cia, monkeypatch, fault, cause):
    cia(*JOB, "trainer.steps=1")
    monkeypatch.setattr(*fault)
    assert cause in cia(*JOB, status=2).stderr
    assert [path.name for path in Path("run/checkpoints").iterdir()] == ["step-000001"]


def test_weights_that_are_not_finite_give_no_result(cia):
    cia("sft", *SMALL, "sft.steps=1", "run.dir=run")
    Path("run/checkpoints/step-000001").rename("broken")
    weights = load_file("broken/model.safetensors")
    save_file(
        {name: torch.full_like(w, math.nan) for name, w in weights.items()},
        "broken/model.safetensors",
    )
    assert "not finite" in cia("eval", *SMALL, "policy=broken", status=2).stderr


def test_a_sampler_with_stale_weights_stops_the_run(cia, monkeypatch):
    job = [*JOB, "trainer.optimizer.lr=0.01"]
    monkeypatch.setattr(
        TorchEngine, "load", lambda self, _, version: setattr(self, "_version", version)
    )
    assert "past the bound of 0.25" in cia(*job, status=2).stderr
    cia(*job, "trainer.max_sampler_gap=100")


@pytest.mark.parametrize("trainer", ["turn_grpo", "ppo"])
def test_a_long_stretch_with_nothing_to_learn_stops_the_run(cia, trainer):
    job = [*JOB, f"trainer={trainer}", "reward=outcome_only", "trainer.max_tokens=1"]  # all invalid
    cia(*job, "trainer.patience=4")
    assert "For 4 steps" in cia(*job, "trainer.patience=4", "trainer.steps=5", status=2).stderr
    cia(*job, "trainer.patience=6", "trainer.steps=5")


def test_a_seed_fixes_a_run_and_another_changes_every_draw(cia):
    cia("sft", *SMALL, "sft.steps=1", "run.dir=start")
    job = ["train", "policy=start", *QUIET, "model.lora_rank=2", "trainer.optimizer.lr=1e-12"]
    for name, seed in [("a", 0), ("again", 0), ("b", 1)]:
        cia(*job, f"seed={seed}", f"run.dir={name}")
    ours, other = results("a"), results("b")
    assert ours == results("again")
    assert ours["episodes"]["before.jsonl"] != other["episodes"]["before.jsonl"], "the sampler"
    orders = (
        [g["task"] for n in "123" for g in lines(f"{r}/episodes/step-00000{n}.jsonl")] for r in "ab"
    )
    assert next(orders) != next(orders), "the tasks"
    adapter = next(name for name in ours["weights"] if "lora_A" in name)
    assert not np.allclose(ours["weights"][adapter], other["weights"][adapter]), "new weights"


def test_no_two_episodes_or_seeds_share_a_seed_for_the_user(cia):
    job = [
        "eval",
        "-m",
        "policy=random",
        "env=guess_my_city",
        "env.max_turns=2",
        "eval.tasks=4",
        "eval.samples=8",
    ]
    with chat_api(lambda request: "It is mild.") as server:
        cia(*job, "seed=0,1", "user.model=user", f"user.url={server.url}", "wandb.mode=disabled")
    assert (
        len({request["seed"] for request in server.requests}) == len(server.requests) == 2 * 4 * 8
    )
