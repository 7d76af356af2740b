"""A run's config as flat settings, in which a training and an evaluation of it look alike.

`env`, `user`, `eval` and `search` say how the policy was tested. The rest say how it was made,
with `trained_on` for the environment that it learnt in, and `start` for the run before that.
"""

import re
from pathlib import Path
from typing import Any

from cia.runs.folder import flatten, shapes_results

Config = dict[str, Any]
# The files' contents are in a hash, and their paths differ between a run and its copy.
_IDLE = re.compile(r"env\.(tasks|validation|test|prompts)|eval\.every|model\.device|.*\.key_env")


def settings_of(config: Config, parents: list[Config]) -> dict[str, Any]:
    tested = _played(config) | {"search": "none", "search.name": "none"}
    tested |= _sections(config, "eval", "search", "engine")
    made, belief = _recipe(config, parents), _sections(config, "belief")
    if "belief" not in made:
        return tested | made | belief
    same = belief.items() <= made.items()
    return tested | made | ({} if same else {f"eval.{key}": x for key, x in belief.items()})


def seed_of(config: Config, parents: list[Config]) -> int:
    """The seed that made the policy. Evaluating it again is no second training."""
    return int((parents[0] if parents and config["command"] == "eval" else config)["seed"])


def _recipe(config: Config, parents: list[Config]) -> dict[str, Any]:
    if config["command"] == "eval" and parents:
        made = _recipe(parents[0], parents[1:])
        steps = "trainer.steps" if "reward" in made else "sft.steps"  # it may have been unfinished
        return made | {steps: int(Path(config["model"]["name"]).name.removeprefix("step-"))}
    inputs = {f"inputs.{key}": x[:6] for key, x in config["inputs"].items() if key != "env"}
    made = _sections(config, "model", "policy", "experiment") | inputs
    if parents:
        made = {k: x for k, x in made.items() if k not in ("policy", "model.name", "inputs.model")}
        made |= {f"start.{key}": x for key, x in _recipe(parents[0], parents[1:]).items()}
    if config["command"] == "eval":
        weighty = config["model"]["device"] is not None
        return made if weighty else {"policy": config["policy"]} | inputs
    made |= _sections(config, "reward", "trainer", "belief", "sft", "fit")
    for key, value in _played(config).items():
        made["trained_on" + (key[3:] if key.startswith("env") else f".{key}")] = value
    return made | {"command": config["command"], "judge.model": config["judge"]["model"]}


def _played(config: Config) -> dict[str, Any]:
    played = _sections(config, "env") | {"env.files": config["inputs"]["env"][:6]}
    if config["user"]["name"] != "llm":
        return played | {"user": "facts"}
    judge = {f"user.{key}": x for key, x in _sections(config, "judge").items()}
    return played | _sections(config, "user") | judge


def _sections(config: Config, *names: str) -> dict[str, Any]:
    """With each group's choice under the group's own name."""
    flat = flatten({name: config[name] for name in names if name in config})
    flat |= {name: config["choices"][name] for name in names if name in config["choices"]}
    return {
        key: str(value) if isinstance(value, list) else value
        for key, value in flat.items()
        if value is not None and shapes_results(key) and not _IDLE.fullmatch(key)
    }
