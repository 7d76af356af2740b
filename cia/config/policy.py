"""What `policy=` or `model.name=` names, and what a run that it names brings with it."""

import difflib
from pathlib import Path
from typing import Any

from cia.config.inputs import ENV_FILES
from cia.envs.players import Script
from cia.mistakes import Mistake, nearest
from cia.runs.checkpoints import Checkpoints, refuse_damaged
from cia.runs.fitted import is_fitted
from cia.runs.folder import is_run, saved_config

SCRIPTS: tuple[Script, ...] = ("oracle", "random")


def run_of(name: str) -> Path | None:
    """The run that a name means, whether it gives the run's folder or a checkpoint in it."""
    path = Path(name).expanduser().resolve()
    owners = [path, *path.parents[1:2]] if path.parent.name == "checkpoints" else [path]
    return next(filter(is_run, owners), None)


def choose_weights(config: dict[str, Any], given: set[str]) -> Path | None:
    """Point `model.name` at the weights to start from, and return the run that they are from.

    `given` holds the command line's keys.
    """
    model = config["model"]
    if config["policy"] is not None:
        model.update(name=config["policy"], warm_start=None)
    if model["name"] is None:
        return None
    model["name"] = _folder_or_hub_id(str(model["name"]))
    if run := run_of(model["name"]):
        if is_fitted(run):
            raise Mistake(
                f"{run} is a run of cia fit, which can't play. Name it as reward.term.model, "
                "belief.model or search.model."
            )
        kept, named = Checkpoints(run / "checkpoints").kept, Path(model["name"])
        if not kept:
            raise Mistake(f"{run} has no checkpoint. Give a run of cia train or cia sft.")
        refuse_damaged(checkpoint := named if named in kept else kept[-1])
        model.update(name=str(checkpoint), architecture=None, warm_start=None)
        saved = saved_config(run)
        if saved["model"]["lora_rank"]:
            _inherit(config, saved, given, "model", ["lora_rank", "lora_alpha"])
        inherit_env(config, run, given)
    return run


def _folder_or_hub_id(typed: str) -> str:
    path = Path(typed).expanduser()
    if path.is_dir():
        return str(path.resolve())
    runs = [str(each) for each in path.parent.glob("*") if is_run(each)]
    if typed.startswith((".", "/", "~")) or typed.count("/") > 1 or (runs and "/" in typed):
        raise Mistake(f"There is no folder {typed}. {nearest(typed, runs)}")
    if meant := difflib.get_close_matches(typed.lower(), SCRIPTS, cutoff=0.7):
        raise Mistake(f"There is no model {typed}. Did you mean {meant[0]}?")
    return typed


def inherit_env(config: dict[str, Any], run: Path, given: set[str]) -> None:
    """A run brings its `env` settings to a job in the same environment, unless overridden."""
    saved = saved_config(run)
    if saved.get("choices", {}).get("env") != config["choices"]["env"]:
        return
    for key, name in ENV_FILES.items():  # the run's copies, since the files may have changed
        for copy in (run / "inputs").glob(f"{name}.*"):
            saved["env"][key] = str(copy)
    split_seed = saved["env"]["split_seed"]
    if "env.split_seed" in given and config["env"]["split_seed"] != split_seed:
        raise Mistake(
            f"{run} has env.split_seed={split_seed}. Under another, secrets that it trained on "
            "would count as held out. Leave env.split_seed unset."
        )
    keys = [key for key in config["env"] if key != "_target_"]
    if "env.tasks" in given:  # the rest describe the tasks that it had
        keys = ["max_turns", "split_seed", "prompts"]
    _inherit(config, saved, given, "env", keys)


def _inherit(
    config: dict[str, Any], saved: dict[str, Any], given: set[str], section: str, keys: list[str]
) -> None:
    for key in keys:
        value = saved[section].get(key, config[section][key])
        # A nested section could hold a `_target_`, and another's run must import nothing.
        if f"{section}.{key}" not in given and not isinstance(value, dict):
            config[section][key] = value
