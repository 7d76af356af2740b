"""Hands the overrides to Hydra, which composes a config for each job and launches it."""

import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import hydra
from hydra.core.hydra_config import HydraConfig
from hydra.core.override_parser.types import Override
from hydra.errors import HydraException
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from cia.config.job import Job
from cia.config.overrides import CONF, GROUPS, parse, unknown_key, values
from cia.config.policy import SCRIPTS, run_of
from cia.mistakes import Mistake
from cia.runs.folder import flatten, saved_config

OmegaConf.register_new_resolver(
    "if", lambda test, then, other: then if test else other, replace=True
)


def launch(
    command: str,
    run: Callable[[Job], None],
    arguments: list[str],
    sweep: bool = False,
    own: Path | None = None,
    uses_model: bool = True,
) -> None:
    """`own` is a folder of the user's, which holds config groups and the code that they name."""
    if own is not None:
        own = own.expanduser().resolve()
        if not own.is_dir():
            raise Mistake(f"There is no folder {own}.")
        sys.path.append(str(own))
    overrides = parse(arguments, sweep, own)
    if all(override.key_or_group != "model" for override in overrides):
        model = _default_model(overrides) if uses_model else "pretrained"
        overrides = parse([f"model={model}"], sweep=False) + overrides
    lines = [str(override.input_line) for override in overrides]

    mistakes: dict[str, None] = {}

    @hydra.main(config_path=str(CONF), config_name="config", version_base="1.3")
    def main(config: DictConfig) -> None:
        state: Any = HydraConfig.get()
        plain: Any = OmegaConf.to_container(config, resolve=True, throw_on_missing=True)
        plain["choices"] = {group: state.runtime.choices[group] for group in GROUPS}
        if state.mode == RunMode.MULTIRUN and plain["run"]["dir"] is not None:
            plain["run"]["dir"] = str(Path(str(plain["run"]["dir"]), f"job-{state.job.num}"))
        given = {line.partition("=")[0].lstrip("+") for line in state.overrides.task}
        try:
            run(Job(command, plain, given))
        except Mistake as mistake:  # held back, because Hydra would report it as a crash
            mistakes[str(mistake)] = None

    os.environ["HYDRA_FULL_ERROR"] = "1"  # so that errors reach us, and Hydra doesn't exit
    options = ["--multirun"] * sweep + [f"--config-dir={own}"] * (own is not None)
    argv, sys.argv = sys.argv, [sys.argv[0], *options, *lines]
    try:
        main()
    except (HydraException, OmegaConfBaseException) as error:
        if unknown := re.match(r"Could not override '(.+?)'", str(error)):
            raise unknown_key(unknown[1], _keys(lines, own)) from None
        raise Mistake(str(error).splitlines()[0]) from None
    finally:
        sys.argv = argv
    if mistakes:
        raise Mistake("\n".join(mistakes))


def _default_model(overrides: list[Override]) -> str:
    """The preset of the model that was named, or else the one that suits this machine."""
    named = [o for o in overrides if o.key_or_group in ("policy", "model.name")]
    names = {name for override in named for name in values(override)} - {*SCRIPTS, "None"}
    presets = sorted({_preset_of(name) for name in names})
    if len(presets) > 1:
        raise Mistake(f"These policies suit different presets ({', '.join(presets)}). Set model=.")
    if presets:
        return presets[0]
    from cia.machine import best_device

    return "qwen3_1_7b" if best_device() == "cuda" else "nano"


def _preset_of(name: str) -> str:
    run = run_of(name)
    return str(saved_config(run).get("choices", {}).get("model", "nano")) if run else "pretrained"


def _keys(lines: list[str], own: Path | None) -> list[str]:
    choices = [line.split(",")[0] for line in lines if re.match(rf"({'|'.join(GROUPS)})=\w", line)]
    choices += [f"hydra.searchpath=['file://{own}']"] * (own is not None)
    with hydra.initialize_config_dir(str(CONF), version_base="1.3"):
        config: Any = OmegaConf.to_container(hydra.compose("config", choices))
    return [key for key in flatten(config) if not key.endswith("_target_")]
