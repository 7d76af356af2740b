"""For the long form: make test ARGS='tests/robust/test_resume.py --kills 50'."""

import itertools
import os
import signal
import time
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from cia.seeds import stream
from tests.commands.small import SMALL, WORLD, lines, results
from tests.robust.processes import Command
from tests.server import chat_api, weighed

JOB = ["train", *SMALL, "model.device=cpu", "model.warm_start.sft.steps=40", "trainer.steps=8"]
JOB += ["run.checkpoint_seconds=0.1", "trainer.max_tokens=12", "eval.every=3", "eval.samples=1"]
JOB += ["env.things=80", "engine.max_episodes=2", "eval.split=train"]  # evaluated in portions


def exists(pattern):
    return lambda: any(Path().glob(pattern))


def phases(name, rng):
    """What shows that the run is in each, in the order that it meets them."""
    step = int(rng.integers(1, 4))
    return [
        exists(f"cache-{name}/cia/warm_starts/*/checkpoints/step-*[0-9]"),
        exists(f"{name}/episodes/before.partial/*.jsonl"),
        exists(f"{name}/episodes/step-{step:06d}.jsonl"),  # and so the next rollout
        exists(f"{name}/checkpoints/step-*.partial"),
        exists(f"{name}/episodes/after-*.partial/*.jsonl"),
    ]


def everything(run):
    files = max(Path(run).glob("checkpoints/step-*")).rglob("*.safetensors")
    return {f"{path.parent.name}/{path.name}": load_file(path) for path in files}


@pytest.mark.parametrize("method", [[], ["trainer=ppo", "reward=istar"]], ids=["main", "ppo istar"])
def test_a_run_that_is_killed_anywhere_ends_as_an_unbroken_one_does(cia, request, method):
    def start(name):
        return Command(*JOB, *method, f"run.dir={name}", XDG_CACHE_HOME=f"cache-{name}")

    start("whole").ends()
    kills, rng = 0, stream("kills")
    for name in map("broken-{}".format, itertools.count()):
        for phase in phases(name, rng):
            if (command := start(name)).wait_for(phase):
                time.sleep(rng.exponential(0.01))
            kills += command.kill()
            assert "Error" not in command.output
        start(name).ends()
        assert results(name) == results("whole")
        torch.testing.assert_close(everything(name), everything("whole"), rtol=0, atol=0)
        if kills >= request.config.getoption("kills"):
            break


def test_each_signal_saves_every_finished_step_and_exits_cleanly(cia):
    job = [
        "train",
        *SMALL,
        "trainer.steps=24",
        "run.checkpoint_seconds=999",
        "engine.overlap=false",
    ]
    Command(*job, "run.dir=whole").ends()
    done = 0
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGUSR1, signal.SIGUSR2):
        command = Command(*job, "run.dir=run")
        assert command.wait_for(exists(f"run/episodes/step-{done + 2:06d}.jsonl"))
        time.sleep(0.005 * (number % 4))
        command.send(number)
        assert f"Stopped by {number.name}" in command.ends(128 + number)
        done = len(lines("run/metrics.jsonl"))
        assert [path.name for path in Path("run/checkpoints").iterdir()] == [f"step-{done:06d}"]
    Command(*job, "run.dir=run").ends()
    assert results("run") == results("whole")


def test_a_schedulers_own_handler_hears_of_its_warning_after_the_save(cia, monkeypatch):
    from cia.train import Trainer

    def learn(*arguments, real=Trainer._learn):
        os.kill(os.getpid(), signal.SIGUSR2)
        return real(*arguments)

    seen = []
    earlier = signal.signal(
        signal.SIGUSR2, lambda *_: seen.extend(Path().glob("run/checkpoints/*"))
    )
    monkeypatch.setattr(Trainer, "_learn", learn)
    cia("train", *SMALL, "run.dir=run", status=128 + signal.SIGUSR2)
    signal.signal(signal.SIGUSR2, earlier)
    assert [path.name for path in seen] == ["step-000001"]


def test_with_overlap_no_step_is_lost_or_repeated(cia):
    job = ["train", *SMALL, "trainer.steps=12", "engine.overlap=true", "run.checkpoint_seconds=0.1"]
    for step, number in [(3, signal.SIGKILL), (7, signal.SIGTERM)]:
        command = Command(*job, "eval.every=5", "run.dir=run")
        assert command.wait_for(exists(f"run/episodes/step-{step:06d}.jsonl"))
        command.send(number)
        command.ends(-9 if number == signal.SIGKILL else 143)
    Command(*job, "eval.every=5", "run.dir=run").ends()
    assert [line["step"] for line in lines("run/metrics.jsonl")] == list(range(1, 13))
    assert [len(lines(file)) for file in Path("run").glob("episodes/step-*")] == [8] * 12


def test_a_long_evaluation_goes_on_from_where_it_stopped(cia):
    job = ["eval", "policy=random", *WORLD, "env.things=80", "eval.split=train", "eval.samples=1"]
    job += ["user.model=user", "api.cache=false", "api.concurrency=1", "wandb.mode=disabled"]
    with chat_api(lambda request: weighed({"No": 1.0})) as server:
        cia(*job, f"user.url={server.url}", "run.dir=whole")
        job += [f"user.url={server.url}", "run.dir=run"]
        needed = len(server.requests)
        cia(*job, f"api.max_requests={needed * 2 // 3}", status=2)
        assert "seed was 0" in cia(*job, "seed=1", status=2).stderr
        assert "Resuming" in cia(*job, f"api.max_requests={needed * 2 // 3}").stdout
    assert lines("run/episodes/eval.jsonl") == lines("whole/episodes/eval.jsonl")
    assert [path.name for path in Path("run/episodes").iterdir()] == ["eval.jsonl"]


def test_more_steps_extend_a_run_in_its_default_folder_and_fewer_leave_it_alone(cia):
    cia("train", *SMALL, "trainer.steps=2")
    assert "after step 2" in cia("train", *SMALL).stdout
    cia("train", *SMALL, "trainer.steps=1")
    assert sorted(len(lines(file)) for file in Path().glob("outputs/*/metrics.jsonl")) == [1, 3]
