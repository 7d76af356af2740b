import json
import re
import shlex
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from tests.cluster.launching import accelerate
from tests.commands.small import WORLD, lines, results, summary
from tests.parts import SMOLLM2

DOC = Path(__file__).parents[2] / "docs" / "rewards.md"
LEARNING = ["trainer=ppo", "reward=mix", "reward.channels={istar: 1, prm: 1, diff_ent: 1}"]
LEARNING += ["belief=user_model", "model.device=cpu"]


def everything_learnt(run):
    files = max(Path(run).glob("checkpoints/step-*")).rglob("*.safetensors")
    return {f"{path.parent.name}/{path.name}": load_file(path) for path in files}


@pytest.mark.parametrize("lora_rank", [0, 2])
def test_what_scorers_learn_is_resumed_exactly(cia, started, lora_rank):
    job = ["train", *started(), *LEARNING, f"model.lora_rank={lora_rank}"]
    cia(*job, "trainer.steps=3", "run.dir=whole")
    assert "one is fitted first" in cia(*job, "run.dir=parts").stdout
    assert "fitted first" not in cia(*job, "trainer.steps=3", "run.dir=parts").stdout
    Path("parts/episodes/after-000001.jsonl").unlink()
    assert results("parts") == results("whole") and len(everything_learnt("whole")) == 3
    torch.testing.assert_close(*map(everything_learnt, ("parts", "whole")), rtol=0, atol=0)
    assert summary("whole")["episodes"] == 3 * 12 + 24
    logged = lines("whole/metrics.jsonl")[-1].keys()
    assert {
        "reward/istar",
        "agreement/istar/prm",
        "user_model/accuracy/2",
        "value/loss",
        "kl",
    } <= logged
    cia("eval", *started(), "policy=whole")


@pytest.mark.parametrize("fsdp", [False, True], ids=["ddp", "fsdp"])
def test_two_processes_score_as_one_does(cia, started, fsdp):
    job = ["train", *started(), *LEARNING, "trainer.optimizer.lr=1e-4", "model.lora_rank=2"]
    cia(*job, "trainer.steps=2", "run.dir=one")
    result = accelerate("cia", *job, "trainer.steps=2", "run.dir=two", fsdp=fsdp)
    assert result.returncode == 0, result.stderr
    for ours, theirs in zip(
        *(lines(f"{run}/episodes/step-000002.jsonl") for run in ("one", "two")), strict=True
    ):
        assert ours["messages"] == theirs["messages"]
        assert ours["advantages"] == pytest.approx(theirs["advantages"], abs=2e-3)
    torch.testing.assert_close(*map(everything_learnt, ("one", "two")), rtol=0, atol=1e-4)


def test_the_documented_function_is_the_term_and_is_kept_with_the_run(cia, started):
    text = DOC.read_text().partition("## Your own")[2]
    code, command = re.findall(r"```\w+\n(.*?)```", text, re.DOTALL)[:2]
    Path("mine.py").write_text(code)
    job = [*shlex.split(command)[1:], *started(), "run.dir=run"]
    cia(*job)
    for game in lines("run/episodes/step-000001.jsonl"):
        records = np.maximum.accumulate(game["log_beliefs"])
        assert game["channels"]["own"] == pytest.approx(0.1 * np.diff(records))
        assert {"outcome", "penalty"} < game["channels"].keys()
    assert Path("run/inputs/rewards/own.py").read_text() == code
    Path("mine.py").write_text(code + "# changed\n")
    assert "own.py" in cia(*job, status=2).stderr


def test_a_mix_names_critics_with_rubrics_of_their_own(cia, started, judge):
    Path("brief.md").write_text("4 for the shortest question.")
    channels = "{critic: 0.5, brief: {reward: critic, weight: 2, term: {rubric: brief.md}}}"
    job = [*started(), "reward=mix", f"reward.channels={channels}", *judge.settings, "run.dir=run"]
    judge.requests.clear()
    assert "at most 96 requests" in cia("check", *job).stdout and not judge.requests
    assert "User       facts" in cia("train", *job).stdout
    assert 2 * sum("shortest" in str(each) for each in judge.requests) == len(judge.requests) <= 96
    game = lines("run/episodes/step-000001.jsonl")[0]
    assert game["channels"]["brief"] == pytest.approx([4 * m - 2 for m in game["marks"]["brief"]])
    assert "agreement/critic/brief" in lines("run/metrics.jsonl")[0]
    assert summary("run")["judge"] == "judge" and Path("run/inputs/rubrics/brief.md").exists()


def test_a_user_model_is_fitted_on_saved_episodes_and_beats_the_policy_that_it_began_as(
    cia, started
):
    job = [*started("exercise"), "env.max_turns=3"]
    script = [
        "eval",
        "env=exercise",
        "env.max_turns=3",
        "policy=oracle",
        "wandb.mode=disabled",
        "eval.samples=1",
    ]
    cia(*script, "eval.split=train", "run.dir=games")
    shown = cia(
        "fit",
        *job,
        "belief=user_model",
        "data=games",
        "fit.steps=80",
        "fit.optimizer.lr=5e-3",
        "run.dir=fit",
    )
    assert "calibration error" in shown.stdout
    cia(*script, "belief=user_model", "belief.model=fit", "run.dir=seen")
    accuracy = summary("seen")["belief_by_turn"]["accuracy"]
    assert accuracy[0] < 0.5 and accuracy[-1] > 0.7
    cia("train", *job, "reward=diff_acc", "belief.model=fit", "run.dir=run")
    assert "fit" in summary("run")["belief_model"]
    assert (
        "fitted user_model"
        in cia("train", *job, "reward=prm", "reward.term.model=fit", status=2).stderr
    )
    assert "can't play" in cia("eval", "policy=fit", status=2).stderr
    other = ["train", *started(), "reward=acc", "belief.model=fit"]
    assert "users of env=exercise" in cia(*other, status=2).stderr
    assert (
        "Add env=exercise"
        in cia("fit", "env=twenty_q", "reward=prm", "data=games", status=2).stderr
    )


@pytest.mark.parametrize("reward", ["prm", "orm"])
def test_a_reward_model_learns_given_labels_and_never_from_held_out_games(cia, started, reward):
    cia("train", *started(), "trainer.tasks=11", "trainer.samples=16", "run.dir=run")
    games = lines("run/episodes/step-000001.jsonl") + lines("run/episodes/before.jsonl")
    for game in games:
        guesses = [
            "'" in message["content"]
            for message in game["messages"]
            if message["role"] == "assistant"
        ]
        game["labels"] = [None, *map(int, guesses[1:])] if reward == "prm" else int(guesses[-1])
    Path("games.jsonl").write_text("\n".join(map(json.dumps, games)))
    job = [*started(), f"reward={reward}"]
    cia(
        "fit",
        *job,
        "reward.term.labels=given",
        "data=games.jsonl",
        "fit.steps=80",
        "fit.optimizer.name=adamw",
        "run.dir=fit",
    )
    held_back = summary("fit")["held_back"]
    assert held_back["error"] < held_back["constant_error"] / 4
    tasks = [
        {game["task"] for game in lines(f)}
        for f in ("fit/episodes/games.jsonl", "run/episodes/before.jsonl")
    ]
    assert not tasks[0] & tasks[1]
    scored = cia("score", "games.jsonl", *job, "reward.term.model=fit", "reward.weight=1").stdout
    last = [np.ravel(json.loads(line)["channels"][reward])[-1] for line in scored.splitlines()]
    labels = [np.ravel(game["labels"])[-1] for game in games]
    assert np.mean([abs(a - b) for a, b in zip(last, labels, strict=True) if b is not None]) < 0.2


def test_what_a_reward_model_learnt_from_is_never_called_held_out(cia, started):
    world = [*WORLD, "wandb.mode=disabled", "eval.samples=1"]
    cia("eval", *world, "policy=oracle", "env.split_seed=1", "eval.split=train", "run.dir=games")
    cia("fit", *started(), "reward=prm", "data=games", "run.dir=fit")
    learnt = {game["task"] for game in lines("fit/episodes/games.jsonl")}
    assert learnt == {game["task"] for game in lines("games/episodes/eval.jsonl")}
    shown = cia("train", *started(), "reward=prm", "reward.term.model=fit", "run.dir=run").stdout
    assert "Left out of evaluation" in shown
    cia("eval", *world, "policy=run", "eval.split=test", "run.dir=test")
    assert not learnt & {game["task"] for game in lines("test/episodes/eval.jsonl")}


def test_a_prm_is_fitted_on_a_critics_labels_new_or_saved(cia, started, judge):
    cia("train", *started(), "reward=critic", *judge.settings, "run.dir=run")
    fit = ["fit", *started(), "reward=prm", "data=run"]
    asking = ["reward.term.labels=critic", *judge.settings, "run.dir=asked"]
    assert "at most 56 requests" in cia("check", *fit[1:], *asking).stdout
    cia(*fit, *asking)
    cia(*fit, "reward.term.labels=given", "run.dir=saved")
    marks = [game["marks"]["critic"] for game in lines("run/episodes/step-000001.jsonl")]
    for run in ("asked", "saved"):
        assert [game["labels"] for game in lines(f"{run}/episodes/games.jsonl")] == marks
    cia("eval", *started(), "search=best_of_n", "search.model=saved", "search.drafts=3")


@pytest.mark.parametrize("belief", ["own", "exact", "user_model"])
def test_scoring_saved_games_gives_the_runs_rewards(cia, started, belief):
    job = [*started(), "reward=mix", "reward.channels={info_gain: 1, istar: 1}", f"belief={belief}"]
    cia("train", *job, "trainer.temperature=0.3", "run.dir=run")
    scored = cia("score", path := "run/episodes/step-000001.jsonl", *job).stdout.splitlines()
    for game, line in zip(lines(path), scored, strict=True):
        assert json.loads(line)["rewards"] == pytest.approx(game["rewards"], abs=1e-3)
    assert "lacks the marks" in cia("score", path, "reward=prm", status=2).stderr
    assert "Say whose" in cia("score", path, "reward=ent", status=2).stderr


def test_every_output_of_the_oracle_says_that_it_reads_the_secret(cia, started, judge):
    shown = cia("eval", *started(), "search=belief_oracle", "run.dir=peek").stdout
    assert shown.count("reads the secret") == 2 and summary("peek")["reads_secret"]
    path = "peek/episodes/eval.jsonl"
    assert all(game["reads_secret"] for game in lines(path))
    assert json.loads(cia("score", path).stdout.splitlines()[0])["reads_secret"]
    for search in ("info_gain", "best_of_n"):
        shown = cia(
            "eval", *started(), f"search={search}", "search.drafts=3", f"run.dir={search}"
        ).stdout
        assert "reads the secret" not in shown and not summary(search)["reads_secret"]
    assert "reads the secret" in cia("judge", "peek", "info_gain", *judge.settings).stdout


def test_a_user_model_and_the_pairwise_judge_behind_an_api(cia, started, judge):
    served = ["belief.model=reader", f"belief.url={judge.url}"]
    cia("train", *started("education"), "reward=diff_log_acc", *served, "run.dir=run")
    assert len(summary("run")["after"]["belief_by_turn"]["calibration_error"]) == 3
    printed = cia("judge", "run", "run/episodes/before.jsonl", "--json", *judge.settings).stdout
    assert json.loads(printed)["criteria"].keys() == {"personalisation", "quality"}
    Path("mine.yaml").write_text("'[/bold]': Which is warmer?")
    assert "[/bold]" in cia("judge", "run", "run", "--rubric=mine.yaml", *judge.settings).stdout


def test_a_real_model_is_the_critic_the_user_model_and_the_pairwise_judge(cia, started):
    job = [
        *started("education"),
        "trainer.tasks=1",
        "trainer.samples=2",
        "eval.tasks=1",
        "env.max_turns=2",
    ]
    job += ["reward=mix", "reward.channels={critic: 1, diff_acc: 1}", "belief=user_model"]
    cia("train", *job, f"judge.model={SMOLLM2}", f"belief.model={SMOLLM2}", "run.dir=run")
    games = lines("run/episodes/step-000001.jsonl")
    for name in ("critic", "user_model/confidence"):
        marks = {mark for game in games for mark in game["marks"][name]}
        assert len(marks) > 1 and 0 < min(marks) < max(marks) <= 1
    printed = cia("judge", "run", "run", "--json", f"judge.model={SMOLLM2}").stdout
    assert [each["ties"] for each in json.loads(printed)["criteria"].values()] == [1, 1]
