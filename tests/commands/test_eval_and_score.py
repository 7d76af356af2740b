import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import yaml

from tests.commands.small import QUIET, SMALL, lines, summary


def printed(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_oracle_is_evaluated_on_the_chosen_split(cia):
    run = "a run/é (1)"
    cia("eval", "policy=oracle", "eval.split=test", "eval.tasks=5", *QUIET, f"run.dir={run}")
    result = summary(run)
    assert (result["tasks"], result["samples"], result["success"], result["errors"]) == (5, 4, 1, 0)
    assert (result["split"], result["user"], result["pass_at"]["4"]) == ("test", "facts", 1)
    assert result["success_ci"][0] < 1 and 1 < result["turns"] < 12


def test_a_runs_policy_keeps_its_splits_and_runs_none_of_its_code(cia):
    cia("sft", *SMALL, "sft.steps=1", "env.split_seed=3", "run.dir=run")
    config = yaml.safe_load(Path("run/config.yaml").read_text())
    config["env"] |= {"_target_": "os.mkdir", "facts": {"_target_": "os.mkdir", "path": "ran"}}
    Path("run/config.yaml").write_text(yaml.safe_dump(config))
    assert "held out" in cia("eval", "policy=run", "env.split_seed=0", status=2).stderr
    assert "Set model=" in cia("eval", "-m", "policy=run,some/model", status=2).stderr
    assert "as policy=" in cia("eval", "policy=oracle", "run.dir=run", status=2).stderr
    cia("eval", "policy=run/checkpoints/step-000001", "env.max_turns=2", *QUIET, "run.dir=eval")
    env = yaml.safe_load(Path("eval/config.yaml").read_text())["env"]
    assert (env["split_seed"], env["things"], env["max_turns"]) == (3, 16, 2)
    assert not Path("ran").exists()


def test_changed_weights_or_code_are_never_shown_an_old_result(cia, monkeypatch):
    cia("sft", *SMALL, "sft.steps=1", "run.dir=run")
    shutil.copytree("run/checkpoints/step-000001", "weights")
    monkeypatch.syspath_prepend(Path.cwd())
    Path("mine.py").write_text(
        "from cia.scorers.beliefs import OwnBelief\nclass Mine(OwnBelief): ..."
    )
    job = ["eval", *SMALL, "policy=weights", "belief._target_=mine.Mine", "run.dir=eval"]
    cia(*job)
    assert "Showing the result saved" in cia(*job).stdout
    for path, key in [("mine.py", "inputs.mine.Mine"), ("weights/config.json", "inputs.model")]:
        Path(path).write_text(Path(path).read_text() + "\n")
        assert key in cia(*job, status=2).stderr


def test_score_gives_the_published_returns(cia, outside_data):
    path = outside_data / "scored_games.jsonl"
    returns = [game["return"] for game in printed(cia("score", path, "reward=delta_belief"))]
    expected = [game["reference_return"] for game in lines(path)]
    assert len(returns) == 792
    np.testing.assert_allclose(returns, expected, rtol=0, atol=0.002)


def test_score_recovers_a_runs_rewards_with_its_beliefs_or_without(cia):
    cia("train", *SMALL, "run.dir=run")
    games = lines("run/episodes/step-000001.jsonl")
    bare = [json.dumps({"secret": g["secret"], "messages": g["messages"]}) for g in games]
    Path("bare.jsonl").write_text("\n".join(bare))
    for file in ("run/episodes/step-000001.jsonl", "bare.jsonl"):
        for scored, game in zip(printed(cia("score", file, *SMALL)), games, strict=True):
            if file == "bare.jsonl" and game["invalid_turns"]:
                continue  # its tokens need not be the ones that its text encodes to
            assert scored["log_beliefs"] == pytest.approx(game["log_beliefs"], abs=1e-4)
            assert scored["rewards"] == pytest.approx(game["rewards"], abs=1e-4)
            assert scored["return"] == pytest.approx(sum(game["rewards"]), abs=1e-3)
