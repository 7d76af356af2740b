"""One arm against its baseline: the paired difference, and whether anything follows from it."""

import re
from typing import Any

import numpy as np

from cia.analysis.intervals import crossed_interval
from cia.analysis.report.arms import Arm
from cia.mistakes import Mistake, nearest

_USERS = "different simulated users"
_FORBIDDING = {  # the settings that two arms must share
    "different tasks": re.compile(r"env|tasks"),
    _USERS: re.compile(r"user(\..*)?"),
    "different rules": re.compile(r"env\.(?!max_turns|files|split_seed|hold_out).*"),
}


_METHODS = ("file", "policy", "reward", "trainer", "search", "model")


def baselines(arms: list[Arm], wanted: str | None) -> dict[Arm, Arm]:
    """For each arm, the most like it of those that have the baseline's settings."""
    candidates = _candidates(arms, wanted)

    def closest(arm: Arm, among: list[Arm]) -> Arm:
        return min(among, key=lambda x: (bool(_obstacle(arm, x)), len(_named_apart(arm, x))))

    chosen = {arm: closest(arm, candidates) for arm in arms if arm not in candidates}
    used = [arm for arm in candidates if arm in chosen.values()]
    spare = [arm for arm in candidates if arm not in used]  # which are compared in their turn
    for at, arm in enumerate(spare):
        serves = any(not _obstacle(arm, later) for later in spare[at + 1 :])
        if not used or (serves and _obstacle(arm, closest(arm, used))):
            used.append(arm)
        chosen[arm] = arm if arm in used else closest(arm, used)
    return {arm: chosen.get(arm, arm) for arm in arms}


def _candidates(arms: list[Arm], wanted: str | None) -> list[Arm]:
    def having(words: str) -> list[Arm]:
        return [
            arm
            for arm in arms
            if words == arm.label
            or {*words.lower().split()} <= {f"{k}={x}".lower() for k, x in arm.settings.items()}
        ]

    if wanted and not having(wanted):
        raise Mistake(f"No arm has {wanted}. {nearest(wanted, (arm.label for arm in arms))}")
    if found := having(wanted or "reward=outcome_only"):
        return found
    first = arms[0].settings
    key = next(
        key for key in (*(k for k in _METHODS if k in arms[0].named), *_METHODS) if key in first
    )
    return [arm for arm in arms if arm.settings.get(key) == first[key]]


def _obstacle(arm: Arm, other: Arm) -> str | None:
    keys = differences(arm, other)
    found = next((why for why, same in _FORBIDDING.items() if any(map(same.fullmatch, keys))), None)
    from_file = "file" in arm.settings or "file" in other.settings
    return "a file's user is unknown" if from_file and found == _USERS else found


def _named_apart(arm: Arm, other: Arm) -> list[str]:
    return [key for key in differences(arm, other) if key in arm.named | other.named]


def versus(arm: Arm, baseline: Arm) -> dict[str, Any]:
    """`verdict` is None where `why` has the reason. So is whatever else would mislead."""
    said = dict.fromkeys(("gain", "gain_ci", "verdict", "why")) | {"baseline": baseline.label}
    said["differs"] = {
        k: baseline.named[k] for k in _named_apart(arm, baseline) if k in baseline.named
    }
    if why := _obstacle(arm, baseline):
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
    if not all("audit" in result.summary for result in arm.results):
        said.append("Not audited as it ran, so use cia audit run")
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
