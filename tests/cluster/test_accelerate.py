from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from cia.team import ALONE
from tests.cluster.launching import accelerate
from tests.cluster.updates import CASES, updates
from tests.commands.small import QUIET, SMALL, lines, summary

ON_CPU = [*SMALL, "model.device=cpu"]


@pytest.fixture(scope="module")
def by_two(tmp_path_factory):
    folder = tmp_path_factory.mktemp("updates")
    result = accelerate("tests.cluster.updates", folder)
    assert result.returncode == 0, result.stderr
    return [dict(zip(CASES, torch.load(folder / f"{rank}.pt"), strict=True)) for rank in (0, 1)]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_two_processes_give_the_update_of_one(by_two, case):
    first, second = (each[case] for each in by_two)
    torch.testing.assert_close(first, second, rtol=0, atol=0)
    torch.testing.assert_close(first, updates(ALONE, *case[1:]), rtol=0, atol=1e-5)


def assert_alike(run, other):
    """The same games, and the same weights but for rounding."""
    for path in Path(other).glob("episodes/*.jsonl"):
        ours, theirs = lines(Path(run, "episodes", path.name)), lines(path)
        assert [game["messages"] for game in ours] == [game["messages"] for game in theirs]
    weights = (next(Path(each).glob("checkpoints/step-*/*.safetensors")) for each in (run, other))
    torch.testing.assert_close(*map(load_file, weights), rtol=0, atol=1e-5)
    steps = [[line["step"] for line in lines(Path(each, "metrics.jsonl"))] for each in (run, other)]
    assert steps[0] == steps[1]


@pytest.mark.parametrize("fsdp", [False, True], ids=["ddp", "fsdp"])
def test_a_run_moves_between_two_processes_and_one(cia, fsdp):
    job = ["train", *ON_CPU, "trainer.tasks=3", "trainer.samples=3", "trainer.optimizer.lr=1e-4"]
    cia(*job, "run.dir=alone")
    cia(*job, "run.dir=moved", "trainer.steps=1")
    result = accelerate("cia", *job, "run.dir=moved", "trainer.steps=2", fsdp=fsdp)
    assert result.returncode == 0, result.stderr
    assert result.stdout.count("Gain") == 1 and ("FSDP" if fsdp else "DDP") in result.stdout
    assert "after step 2" in cia(*job, "run.dir=moved").stdout
    assert_alike("moved", "alone")
    moved, alone = (summary(run)["after"] for run in ("moved", "alone"))
    for key in ("log_belief_by_turn", "calibration"):  # which move with the weights' rounding
        torch.testing.assert_close(moved.pop(key), alone.pop(key), rtol=0, atol=1e-4)
    assert moved == alone


def test_sharded_imitation_trains_its_warm_start_once_and_saves_a_whole_adapter(cia):
    job = ["sft", *ON_CPU, "model.warm_start.sft.steps=3", "model.lora_rank=2", "sft.steps=2"]
    result = accelerate("cia", *job, "run.dir=two", fsdp=True)
    assert result.returncode == 0 and result.stdout.count("Training the warm") == 1, result.stderr
    cia(*job, "run.dir=one")
    assert_alike("two", "one")
    cia("eval", "policy=two", *QUIET)
