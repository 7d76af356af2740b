import threading
from collections import defaultdict

from cia.phases import phase, timed
from cia.runs.results import time_line
from tests.commands.small import SMALL, lines, summary


def test_a_phase_is_named_from_where_each_ledger_began_and_other_threads_are_left_out():
    outer, inner = defaultdict(float), defaultdict(float)
    with timed(outer), phase("warm_start"), timed(inner), phase("update"), phase("model"):
        thread = threading.Thread(target=phase("overlapped")(int))
        thread.start()
        thread.join()
    assert set(outer) == {"warm_start", "warm_start/update", "warm_start/update/model"}
    assert set(inner) == {"update", "update/model"}


def test_the_line_gives_the_largest_phases_first_and_opens_a_summary_with_none():
    phases = {"saving": 0.5, "rollout": 20, "rollout/model": 15, "warm_start": 60}
    line = time_line({"seconds": 100, "seconds_by_phase": phases | {"warm_start/update/model": 50}})
    assert line == "0:01:40: warm start 60%, rollout 20%, other 20%; 65% in this process's models"
    assert time_line({"seconds": 3}) == "0:00:03"


def test_a_runs_phases_add_up_over_its_steps_and_resumptions(cia):
    cia("train", *SMALL, "run.dir=run")
    assert (
        "rollout" in cia("train", *SMALL, "run.dir=run", "trainer.steps=5").output.split("Time")[1]
    )
    phases, steps = summary("run")["seconds_by_phase"], lines("run/metrics.jsonl")
    assert {"loading", "evaluation/model", "saving", "update/sync"} <= phases.keys()
    for name in ("rollout", "rollout/model", "update", "update/model"):
        assert abs(phases[name] / sum(line[f"seconds/{name}"] for line in steps) - 1) < 0.01
    assert sum(x for name, x in phases.items() if "/" not in name) <= summary("run")["seconds"]
