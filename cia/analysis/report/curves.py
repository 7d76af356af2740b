"""Learning curves, and what it costs to reach a given success."""

import math
from dataclasses import dataclass
from statistics import median_high
from typing import Any

import numpy as np

from cia.analysis.report.arms import Arm
from cia.analysis.report.results import Result
from cia.episode import Floats

WINDOW = 10  # steps that success in training is averaged over


@dataclass(frozen=True)
class Curve:
    episodes: Floats  # [points]
    seconds: Floats  # [seeds, points]
    success: Floats  # [seeds, points]
    held_out: bool


def curves_of(arms: list[Arm]) -> dict[Arm, Curve]:
    """In each environment they are all on held-out tasks, or else all on training tasks."""
    trained = {
        arm: runs
        for arm in arms
        if (runs := [*{each.seed: each for each in arm.results if each.steps}.values()])
    }
    untested = {arm.env for arm, runs in trained.items() if len(_evaluated(runs)) < 3}
    return {arm: _curve(runs, arm.env not in untested) for arm, runs in trained.items()}


def common_target(curves: list[Curve]) -> float | None:
    """The highest multiple of 5% that most seeds reach, in every arm that rises past one."""
    start = max(float(curve.success[:, 0].mean()) for curve in curves)
    peaks = (float(-median_high(-curve.success.max(axis=1))) for curve in curves)
    levels = (math.floor(20 * peak + 1e-9) / 20 for peak in peaks)
    return min((level for level in levels if level > start), default=None)


def cost(curve: Curve, target: float) -> dict[str, Any]:
    """Medians over seeds, which are None unless most of them reach it."""
    reached = curve.success >= target - 1e-9
    first, seeds = reached.argmax(axis=1), reached.any(axis=1)

    def median(costs: Floats) -> float | None:
        middle = float(median_high(np.where(seeds, costs, np.inf)))
        return middle if math.isfinite(middle) else None

    return {
        "success": target,
        "on": "held-out tasks" if curve.held_out else "training tasks",
        "seeds": int(seeds.sum()),
        "episodes": median(curve.episodes[first]),
        "seconds": median(curve.seconds[np.arange(len(first)), first]),
    }


def _evaluated(runs: list[Result]) -> list[int]:
    """The steps after which every run was evaluated."""
    steps = min(len(run.steps) for run in runs)
    between = (at for at in range(1, steps) if all("eval/success" in r.steps[at - 1] for r in runs))
    return [0, *between, steps]


def _curve(runs: list[Result], held_out: bool) -> Curve:
    points, first = _evaluated(runs), runs[0]
    if held_out:
        success = [[_held_out_success(run, step) for step in points] for run in runs]
    else:
        window = min(WINDOW, -(-points[-1] // 5))
        points = list(range(window, points[-1] + 1))
        each_step = ([line["success"] for line in run.steps[: points[-1]]] for run in runs)
        success = [list(np.convolve(each, np.ones(window) / window, "valid")) for each in each_step]
    steps = np.array(points)
    episodes = steps * first.settings["trainer.tasks"] * first.settings["trainer.samples"]
    seconds = [_seconds(run)[steps] + run.fitting[1] * (steps > 0) for run in runs]
    episodes = episodes + first.fitting[0] * (steps > 0)
    return Curve(episodes, np.array(seconds), np.array(success), held_out)


def _held_out_success(run: Result, step: int) -> float:
    if step in (0, len(run.steps)):
        return float((run.summary if step or not run.before else run.before)["success"])
    return run.steps[step - 1]["eval/success"]


def _seconds(run: Result) -> Floats:
    """Spent in steps, so evaluations and start-up don't count."""
    spent = (line["seconds/rollout"] + line["seconds/update"] for line in run.steps)
    return np.cumsum([0.0, *spent])
