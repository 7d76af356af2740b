"""The main job at its full size, which is most of the suite's time."""

from pathlib import Path

from cia.envs.twenty_q import TwentyQuestions
from tests.commands.small import lines, summary


def test_the_main_job_learns_on_secrets_that_it_never_trains_on(cia):
    cia("train", "env=twenty_q", "reward=delta_belief", "model=nano", "run.dir=run")
    assert summary("run")["gain"] >= 0.2
    assert summary("run")["findings"] == {}, "the audit is quiet on an ordinary run"

    held_out = TwentyQuestions().held_out_secrets
    trained = {g["secret"] for path in Path("run/episodes").glob("step-*") for g in lines(path)}
    assert trained and not trained & held_out
    assert all(game["secret"] in held_out for game in lines("run/episodes/before.jsonl"))
    assert max(line["sampler_gap"] for line in lines("run/metrics.jsonl")) < 1e-4
