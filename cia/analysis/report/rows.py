"""A row for each arm: an evaluation's summary over its seeds, and how it compares."""

from dataclasses import dataclass
from statistics import fmean
from typing import Any

import numpy as np

from cia.analysis.intervals import pooled_interval
from cia.analysis.report.arms import Arm, arms_of
from cia.analysis.report.curves import Curve, common_target, cost, curves_of
from cia.analysis.report.results import Result
from cia.analysis.report.versus import baselines, cautions, versus

Row = dict[str, Any]
_COUNTS = ("errors", "leaks", "doubts")


@dataclass(frozen=True)
class Comparison:
    rows: dict[Arm, Row]
    curves: dict[Arm, Curve]


def compared(
    results: list[Result], baseline: str | None = None, target: float | None = None
) -> Comparison:
    arms = arms_of(results)
    curves, rows = curves_of(arms), {}
    for arm, other in baselines(arms, baseline).items():
        rows[arm] = row = _row(arm)
        row |= {"versus": None if other is arm else versus(arm, other), "reach": None}
        row["cautions"] = cautions(arm, other)
        peers = [curve for each, curve in curves.items() if each.env == arm.env]
        if arm in curves and (success := common_target(peers) if target is None else target):
            row["reach"] = cost(curves[arm], success)
    return Comparison(rows, curves)


def _row(arm: Arm) -> Row:
    summaries = [result.summary for result in arm.results]
    row: Row = {"arm": arm.label, "settings": arm.named, "seeds": list(arm.by_seed)}
    row |= _pooled([_pooled([each.summary for each in runs]) for runs in arm.by_seed.values()])
    row |= {key: sum(summary[key] for summary in summaries) for key in _COUNTS}
    rates = arm.rates[:, ~np.isnan(arm.rates.sum(axis=0))]
    samples = summaries[0]["samples"]
    row["success_ci"] = pooled_interval(rates, samples) if rates.size else [0.0, 1.0]
    for name in row["findings"] if len(summaries) > 1 else ():
        found = sum(name in summary["findings"] for summary in summaries)
        row["findings"] = row["findings"] | {name: f"in {found} of {len(summaries)} runs"}
    row["before"] = _pooled([result.before for result in arm.results])
    return row | {"runs": [str(result.path) for result in arm.results]}


def _pooled(values: list[Any]) -> Any:
    """The mean of those that have it, at any depth. A shorter list keeps its last value."""
    first = next((each for each in values if each is not None), None)
    values = [each for each in values if each is not None]
    if all(each == first for each in values):
        return first
    if isinstance(first, dict):
        keys = dict.fromkeys(key for each in values for key in each)
        return {key: _pooled([each.get(key) for each in values]) for key in keys}
    if isinstance(first, list):
        places = range(max(map(len, values)))
        return [_pooled([each[min(at, len(each) - 1)] for each in values]) for at in places]
    return first if isinstance(first, str | bool) else fmean(values)
