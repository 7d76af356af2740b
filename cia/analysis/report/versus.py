"""One arm against another: the paired difference, and whether anything follows from it."""

import re
from typing import Any

import numpy as np

from cia.analysis.intervals import crossed_interval
from cia.analysis.report.arms import Arm

_FORBIDDING = {  # the settings that two arms must share
    "different tasks": re.compile(r"env|tasks"),
    "different simulated users": re.compile(r"user(\..*)?"),
    "different rules": re.compile(r"env\.(?!max_turns|files|split_seed|hold_out).*"),
}


def versus(arm: Arm, baseline: Arm) -> dict[str, Any]:
    """`verdict` is None where `why` has the reason. So is whatever else would mislead."""
    said = dict.fromkeys(("gain", "gain_ci", "verdict", "why")) | {"baseline": baseline.label}
    keys = differences(arm, baseline)
    for why, pattern in _FORBIDDING.items():
        if any(map(pattern.fullmatch, keys)):
            return said | {"why": why}
    played = ~np.isnan(arm.rates.sum(axis=0) + baseline.rates.sum(axis=0))
    if played.sum() < 2:
        return said | {"why": "under two tasks"}
    ours, theirs = arm.rates[:, played], baseline.rates[:, played]
    said |= {"gain": float(ours.mean() - theirs.mean())}
    if min(len(ours), len(theirs)) < 2:
        return said | {"why": "one seed"}
    paired = arm.by_seed.keys() == baseline.by_seed.keys()
    low, high = crossed_interval(ours - theirs) if paired else crossed_interval(ours, -theirs)
    verdict = "better" if low > 1e-12 else "worse" if high < -1e-12 else "no clear difference"
    return said | {"gain_ci": [low, high], "verdict": verdict}


def cautions(arm: Arm, baseline: Arm) -> list[str]:
    """What a reader of the row would otherwise not know."""
    summary, said = arm.results[0].summary, []
    other = baseline if arm.env == baseline.env else arm
    keys, both = differences(arm, other), (arm, other)
    if {"belief", "belief.model"} & {*keys} and all("belief" in each.settings for each in both):
        said.append(f"Belief source is {_belief(arm)}, and the baseline's is {_belief(other)}")
    if unnamed := [key for key in keys if not _explained(key, keys, arm, other)]:
        said.append(f"Also differs from the baseline in {', '.join(unnamed)}")
    if summary.get("reads_secret"):
        said.append("Searches with sight of the secret, so it is only a diagnostic")
    if summary.get("held_out") is False:
        said.append("Evaluated on its training tasks")
    if len({result.code for each in both for result in each.results} - {None}) > 1:
        said.append("Not all from the same version of cia as the baseline")
    return said


def differences(arm: Arm, other: Arm) -> list[str]:
    ours, theirs = arm.settings, other.settings
    return [key for key in ours | theirs if ours.get(key) != theirs.get(key)]


def _explained(key: str, keys: list[str], arm: Arm, baseline: Arm) -> bool:
    """By the label, by a group that differs, or by one arm's having no such setting."""
    group, shared = key.partition(".")[0], key in arm.settings and key in baseline.settings
    follows = key.replace("trained_on", "env") in arm.named or group in ("belief", "tasks")
    inside = key.startswith(tuple(f"{each}." for each in keys if each != "trainer"))
    return key in arm.named or follows or inside or not shared or key.endswith("_target_")


def _belief(arm: Arm) -> str:
    model = arm.settings.get("belief.model")
    return f"{arm.settings['belief']} ({model})" if model else str(arm.settings["belief"])
