"""Arms: the runs that differ only in their seed, named by what sets them apart from the others."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from cia.analysis.report.results import Result
from cia.episode import Floats

_ALWAYS = ("file", "env", "user", "policy", "reward", "trainer", "search")  # named if they differ
_NEXT = ("experiment", "model", "belief", "trained_on", "user.model")
CONDITIONS = ("env", "env.max_turns")  # which figures vary along an axis


@dataclass(frozen=True, eq=False)
class Arm:
    named: dict[str, Any]  # the settings in its label
    results: list[Result]

    @property
    def settings(self) -> dict[str, Any]:
        return self.results[0].settings

    @property
    def label(self) -> str:
        return _label(self.named)

    @property
    def method(self) -> str:
        """Its label, whatever environment and turn budget it was tested with."""
        return _label({key: x for key, x in self.named.items() if key not in CONDITIONS})

    @property
    def env(self) -> str:
        return str(self.settings["env"])

    @cached_property
    def by_seed(self) -> dict[int, list[Result]]:
        seeds = sorted({result.seed for result in self.results})
        return {seed: [each for each in self.results if each.seed == seed] for seed in seeds}

    @cached_property
    def rates(self) -> Floats:
        """Success: [seeds, tasks]. A seed's repeats are averaged, and an unplayed task is NaN."""
        tasks = sorted(self.results[0].rates)
        return np.array(
            [
                np.mean([[each.rates[task] for task in tasks] for each in repeats], axis=0)
                for repeats in self.by_seed.values()
            ]
        )


def arms_of(results: list[Result]) -> list[Arm]:
    alike = defaultdict[frozenset[Any], list[Result]](list)
    for result in results:
        alike[frozenset(result.settings.items())].append(result)
    keys = _telling([each[0].settings for each in alike.values()])
    arms = [Arm(_named(each[0].settings, keys), each) for each in alike.values()]
    envs = list(dict.fromkeys(arm.env for arm in arms))
    return sorted(arms, key=lambda arm: (envs.index(arm.env), arm.settings["env.max_turns"]))


def _telling(settings: list[dict[str, Any]]) -> list[str]:
    """Enough keys to tell all apart, of which the broadest come first."""

    def kinds(keys: list[str]) -> int:
        return len({tuple(each.get(key) for key in keys) for each in settings})

    every = dict.fromkeys(key for each in settings for key in each)
    keys = [key for key in _ALWAYS if len({each[key] for each in settings if key in each}) > 1]
    keys += ["env.max_turns"] * (kinds(["env", "env.max_turns"]) > kinds(["env"]))
    for key in [*_ALWAYS, *_NEXT, *sorted(every, key=_is_derived)]:
        keys += [key] * (kinds([*keys, key]) > kinds(keys))
    return sorted(keys, key=lambda key: key not in CONDITIONS)


def _is_derived(key: str) -> bool:
    return key.endswith(("_target_", ".files")) or key.startswith(("tasks", "inputs", "trained_on"))


def _named(settings: dict[str, Any], keys: list[str]) -> dict[str, Any]:
    """A label always says what the policy is, even where all arms share it."""
    named = {key: settings[key] for key in keys if key in settings}
    identity = next(key for key in ("file", "reward", "policy", "model") if key in settings)
    says = named.keys() - {*CONDITIONS, "user"}
    return named if says else named | {identity: settings[identity]}


def _label(named: dict[str, Any]) -> str:
    return " ".join(str(x) if key == "file" else f"{key}={x}" for key, x in named.items())
