import json
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from cia.analysis.report.curves import Curve, common_target, cost
from cia.analysis.report.results import read_run
from cia.analysis.report.rows import compared
from tests.commands.small import SMALL, WORLD, lines, results, summary
from tests.server import chat_api, weighed

SCRIPTED = ["eval", *WORLD, "eval.split=test", "eval.samples=2", "wandb.mode=disabled"]
KEYS = {"tasks", "samples", "success", "success_ci", "pass_at", "turns", "errors"}


def rows(*folders, **options):
    runs = [run.parent for each in folders for run in sorted(Path(each).rglob("summary.json"))]
    return {row["arm"]: row for row in compared(list(map(read_run, runs)), **options).rows.values()}


def test_the_published_games_give_the_published_figures(cia, outside_data):
    screen = cia("report", outside_data / "scored_games.jsonl").stdout
    assert all(words in screen for words in ["Mean@4", "9.60%", "24.24%", "only mentions"])
    checks = json.loads(cia("audit", "run", outside_data / "scored_games.jsonl", "--json").stdout)
    assert checks["findings"] == ["lenient_win"]
    said = [game["said"][0][0] for game in checks["checks"]["lenient_win"]["games"]]
    assert len(said) == 25 and "Is it related to geometry?" in said
    assert "Is it a pair of jeans?" not in said


def test_a_row_pools_an_arms_seeds_and_is_paired_with_the_baseline(cia, sweep):
    Path("out/figures").mkdir(parents=True)
    Path("out/report.html").write_text('<figure id="transfer" class="card">')
    for name in ("transfer.pdf", "learning-mine.pdf"):
        Path("out/figures", name).touch()
    ours, baseline = json.loads(cia("report", sweep, "--json", "--out=out", "--target=0.1").stdout)
    assert (ours["arm"], baseline["arm"]) == ("reward=delta_belief", "reward=outcome_only")
    assert ours.keys() >= KEYS and ours["seeds"] == [0, 1] and baseline["versus"] is None
    afters = [summary(run)["after"] for run in sweep.glob("delta_belief-*")]
    for key in ("success", "turns"):
        assert ours[key] == pytest.approx(np.mean([each[key] for each in afters]))
    assert ours["versus"]["gain"] == pytest.approx(ours["success"] - baseline["success"])
    assert ours["versus"]["verdict"] == "no clear difference" and not ours["cautions"]
    assert ours["reach"]["on"] == "held-out tasks"
    assert (
        not Path("out/figures/transfer.pdf").exists()
        and Path("out/figures/learning-mine.pdf").exists()
    )
    for name in ("learning", "pass_at_k", "turns", "belief", "calibration"):
        assert Path(f"out/figures/{name}-twenty_q.pdf").read_bytes().startswith(b"%PDF")
        assert Path(f"out/figures/{name}-twenty_q.png").read_bytes().startswith(b"\x89PNG")


def test_a_clear_difference_gets_a_verdict_either_way(cia):
    job = ["-m", "policy=random,oracle", "seed=0,1,2", "env.things=64", "env.facts=32"]
    cia(*SCRIPTED, *job, "env.max_turns=10", "run.dir=runs")
    assert rows("runs")["policy=random"]["versus"]["verdict"] == "worse"
    versus = rows("runs", baseline="policy=random")["policy=oracle"]["versus"]
    assert versus["verdict"] == "better" and versus["gain_ci"][0] > 0.5
    assert "policy=random" in cia("report", "runs", "--baseline", "policy=randm", status=2).stderr


@pytest.mark.parametrize("other", ["env.lenient=false,true", "env.max_turns=3,4"])
def test_in_a_sweep_of_two_keys_each_arm_is_compared_with_its_twin(cia, other):
    screen = cia(*SCRIPTED, "-m", "policy=random,oracle", other, "seed=0,1", "run.dir=runs").stdout
    versus = [row["versus"] for row in rows("runs").values() if row["versus"]]
    assert [each["differs"] for each in versus] == [{"policy": "oracle"}] * 2
    assert all(each["gain_ci"][0] < each["gain_ci"][1] for each in versus) and "Against" in screen


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        (["seed=0"], "one seed"),
        (["seed=0,1", "eval.split=train"], "different tasks"),
        (["seed=0,1", "env.lenient=true"], "different rules"),
        (["seed=0,1", "user.model=other", "api.cache=false"], "different simulated users"),
    ],
)
def test_what_cannot_be_compared_gets_no_verdict_and_a_reason(cia, settings, why):
    cia(*SCRIPTED, "-m", "policy=oracle", "seed=0,1", "run.dir=first")
    with chat_api(lambda request: weighed({"No": 0.9, "Yes": 0.1})) as server:
        url = [f"user.url={server.url}"] * ("users" in why)
        cia(*SCRIPTED, "-m", "policy=random", *settings, *url, "run.dir=second")
    _, second = rows("first", "second").values()
    assert (second["versus"]["verdict"], second["versus"]["why"]) == (None, why)


def test_evaluations_count_the_seeds_that_trained_their_policies(cia, sweep):
    runs = ",".join(str(run) for run in sorted(sweep.iterdir()))
    job = ["eval", "-m", "eval.split=test", "eval.samples=2", "wandb.mode=disabled"]
    cia(*job, f"policy={runs}", "env.max_turns=3,5", "run.dir=turns")
    row = rows("turns")["env.max_turns=5 reward=delta_belief"]
    assert row["seeds"] == [0, 1] and len(row["success_by_turn"]) == 5
    assert row["versus"]["baseline"] == "env.max_turns=5 reward=outcome_only"

    firsts = ",".join(str(run) for run in sorted(sweep.glob("*seed0")))
    cia(*job, f"policy={firsts}", "seed=0,1", "run.dir=again")
    assert rows("again")["reward=delta_belief"]["versus"]["why"] == "one seed"


def test_another_belief_source_and_an_unnamed_difference_are_flagged(sweep, tmp_path):
    shutil.copytree(sweep, tmp_path / "runs")
    for config in tmp_path.glob("runs/delta_belief-*/config.yaml"):
        text = config.read_text().replace("belief: own", "belief: exact")
        config.write_text(text.replace("kl: 0.05", "kl: 0.5"))
    belief, other = rows(tmp_path)["reward=delta_belief"]["cautions"]
    assert "Belief source is exact" in belief and other.endswith("in trainer.kl")


def test_the_cost_of_a_success_is_the_median_of_each_seeds_first_reaching_it():
    success = np.array([[0.1, 0.5, 0.4, 0.7], [0.1, 0.2, 0.6, 0.6], [0.1, 0.2, 0.3, 0.4]])
    curve = Curve(np.array([0, 10, 20, 30]), np.arange(12.0).reshape(3, 4), success, True)
    flat = replace(curve, success=np.full((3, 4), 0.1))
    assert common_target([curve, flat]) == 0.6 and common_target([flat]) is None
    assert cost(curve, 0.5).items() >= {"episodes": 20, "seconds": 6, "seeds": 2}.items()
    assert cost(curve, 0.65).items() >= {"episodes": None, "seconds": None, "seeds": 1}.items()


def test_an_evaluation_during_training_changes_nothing_else(cia, sweep):
    cia("train", *SMALL, "eval.split=test", "run.dir=plain")
    plain, watched = results("plain"), results(sweep / "delta_belief-seed0")
    assert plain["weights"] == watched["weights"] and plain["episodes"] == watched["episodes"]
    assert ["eval/success" in line for line in watched["metrics"]] == [True, True, False]


def test_what_is_no_finished_run_is_named(cia, sweep):
    shutil.copytree(sweep / "delta_belief-seed0", "run")
    Path("empty").mkdir()
    assert "Did you mean run?" in cia("report", "rum", status=2).stderr
    assert "holds no run" in cia("report", "empty", status=2).stderr
    Path("run/episodes/after-000003.jsonl").write_text('{"task": "dog"}\n')
    assert "after-000003.jsonl, line 1" in cia("report", "run", status=2).stderr
    Path("run/summary.json").unlink()
    assert "is finished" in cia("report", "run", status=2).stderr


def test_a_run_is_audited_and_rescored_in_its_own_environment(cia, sweep):
    run = sweep / "delta_belief-seed0"
    saved = [game for file in sorted(run.glob("episodes/*")) for game in lines(file)]
    audit = json.loads(cia("audit", "run", run, "--json").stdout)
    assert audit["games"] == len(saved) and not audit["checks"]["empty_reward"]["checked"]
    for name, check in audit["checks"].items():
        assert check["flagged"] == sum(name in game["flags"] for game in saved)
    scored = cia("score", run, "reward=acc", "belief=exact").stdout.splitlines()
    assert len(scored) == len(saved)
    assert json.loads(scored[0])["log_beliefs"][0] == pytest.approx(-np.log(16))
    assert "acc" in json.loads(scored[0])["channels"]


def test_reading_runs_imports_no_torch(sweep, tmp_path):
    run = str(sweep / "delta_belief-seed0")
    commands = [["report", run], ["audit", "run", run], ["score", run, "reward=diff_log_acc"]]
    script = (
        "import sys; from cia.cli import app\n"
        f"for command in {commands}: assert not app(command, standalone_mode=False)\n"
        "assert 'torch' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True, capture_output=True)
