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

from cia.config.job import SCRIPTS, Job
from cia.config.overrides import CONF, GROUPS, parse, unknown_key, values
from cia.mistakes import Mistake
from cia.runs.folder import flatten, is_run, saved_config


def launch(
    command: str,
    run: Callable[[Job], None],
    arguments: list[str],
    sweep: bool = False,
    uses_model: bool = True,
) -> None:
    overrides = parse(arguments, sweep)
    lines = [str(override.input_line) for override in overrides]
    if all(override.key_or_group != "model" for override in overrides):
        lines.insert(0, f"model={_default_model(overrides) if uses_model else 'nano'}")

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
    argv, sys.argv = sys.argv, [sys.argv[0], *["--multirun"] * sweep, *lines]
    try:
        main()
    except (HydraException, OmegaConfBaseException) as error:
        if unknown := re.match(r"Could not override '(.+?)'", str(error)):
            raise unknown_key(unknown[1], _keys(lines)) from None
        raise Mistake(str(error).splitlines()[0]) from None
    finally:
        sys.argv = argv
    if mistakes:
        raise Mistake("\n".join(mistakes))


def _default_model(overrides: list[Override]) -> str:
    """The preset of the model that was named, or else the one that suits this machine."""
    for override in overrides:
        if override.key_or_group in ("policy", "model.name"):
            for name in values(override):
                if is_run(run := Path(name).expanduser()):
                    return str(saved_config(run).get("choices", {}).get("model", "nano"))
                if name not in (*SCRIPTS, "None"):
                    return "pretrained"
    from cia.machine import best_device

    return "qwen3_1_7b" if best_device() == "cuda" else "nano"


def _keys(lines: list[str]) -> list[str]:
    choices = [line.split(",")[0] for line in lines if re.match(rf"({'|'.join(GROUPS)})=\w", line)]
    with hydra.initialize_config_dir(str(CONF), version_base="1.3"):
        config: Any = OmegaConf.to_container(hydra.compose("config", choices))
    return [key for key in flatten(config) if not key.endswith("_target_")]
