import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cia.commands import eval as eval_command
from cia.runs.sweep import job_name
from tests.commands.small import SMALL, WORLD, results

SCRIPTED = ["eval", "-m", *WORLD, "eval.samples=2", "policy=random,oracle"]
QUIET = [*SCRIPTED, "wandb.mode=disabled"]


def test_a_sweep_ends_with_one_table_and_its_folder_can_be_reported(cia):
    job = ["eval", "-m", "policy=random,oracle", "env=guess_my_city,tech_support", "eval.tasks=4"]
    screen = cia(*job, "env.max_turns=3,6", "wandb.mode=disabled").stdout
    assert screen.count("Mean@") == 1 and "env=tech_support env.max_turns=6 policy=oracle" in screen
    rows = json.loads(cia("report", screen.split()[-1], "--json", "--out", "out").stdout)
    assert len(rows) == 8 and Path("out/figures/transfer.pdf").exists()


def test_a_second_time_it_skips_what_is_finished_and_resumes_the_rest(cia):
    job = ["train", "-m", *SMALL, "run.dir=runs"]
    cia(*job, "seed=1,2")
    whole, written = results("runs/seed2"), Path("runs/seed1/config.yaml").stat().st_mtime_ns
    Path("runs/seed2/summary.json").unlink()
    screen = cia(*job, "seed=0,1,2").stdout
    assert "Skipping runs/seed1" in screen and "Resuming runs/seed2" in screen
    assert Path("runs/seed1/config.yaml").stat().st_mtime_ns == written
    assert results("runs/seed2") == whole and Path("runs/seed0/summary.json").exists()
    assert "Skipping" not in cia(*job, "seed=1,2", "trainer.steps=4").stdout


def test_a_job_is_found_again_however_its_sweep_grows_or_is_reordered(cia):
    cia(*QUIET, "seed=0", "run.dir=runs")
    assert cia(*QUIET, "seed=0,1", "run.dir=runs").stdout.count("Skipping") == 2
    assert cia("eval", "seed=0,1", *QUIET[1:], "run.dir=runs").stdout.count("Skipping") == 4
    assert "holds one run" in cia(*QUIET, "run.dir=runs/oracle", status=2).stderr


def test_a_mistake_in_one_job_loses_no_other(cia):
    result = cia(*QUIET, "eval.tasks=0,2", status=2)
    assert "Failed: policy=oracle eval.tasks=0: eval.tasks is 0" in result.stdout
    assert "policy=oracle" in result.stdout.partition("Verdict")[2].partition("Failed")[0]


def test_a_crash_in_one_job_loses_no_other(cia, monkeypatch):
    def play(job, *others, real=eval_command._play):
        return real(job, *others) if job.script == "oracle" else 1 / 0

    monkeypatch.setattr(eval_command, "_play", play)
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        cia(*QUIET, "run.dir=runs")
    assert [path.parent.name for path in Path("runs").glob("*/summary.json")] == ["oracle"]


def test_wandb_gets_one_group_for_the_sweep_and_the_evaluations_tables(cia):
    cia(*SCRIPTED, "run.dir=runs")
    (sweep,) = Path("outputs/sweeps").iterdir()
    logs = list(Path("runs").glob("*/wandb/offline-run-*/*.wandb"))
    assert len(logs) == 2 and all(sweep.name.encode() in log.read_bytes() for log in logs)
    (table,) = Path("runs/oracle").rglob("pass_at*.table.json")
    assert [row[1] for row in json.loads(table.read_text())["data"]] == [1, 2]


@given(st.lists(st.tuples(st.text("aA/.-_é", max_size=3), st.text("a-.", max_size=2)), unique=True))
def test_jobs_with_other_values_get_other_folders(values):
    names = {job_name({"env": one, "x.y": other}, ("env",)).lower() for one, other in values}
    assert len(names) == len(values) and not any("/" in name or name[0] == "." for name in names)
