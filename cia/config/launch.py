"""Hands the overrides to Hydra, which composes a config for each job and launches it."""

import os
import re
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import hydra
from hydra.core.hydra_config import HydraConfig
from hydra.core.override_parser.types import Override
from hydra.errors import HydraException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from cia.config.implied import implied_env, implied_model
from cia.config.job import WRITING, Job
from cia.config.overrides import CONF, GROUPS, as_typed, key_of, parse, unknown_key, values
from cia.config.presets import preset
from cia.mistakes import Mistake
from cia.runs.display import Display, as_text
from cia.runs.folder import flatten, is_run
from cia.runs.sweep import Sweep, SweptJob, job_name
from cia.team import launched_as_team

_LAUNCHERS = {"ray": "ray", "submitit_local": "slurm", "submitit_slurm": "slurm"}  # and their extra

OmegaConf.register_new_resolver(
    "if", lambda test, then, other: then if test else other, replace=True
)


@dataclass(frozen=True)
class Launch:
    """A command line. `own` is a folder of the user's, with config groups and their code."""

    command: str
    arguments: list[str]
    sweeps: bool = False
    own: Path | None = None
    source: Path | None = None  # the games that the command reads

    @property
    def sweep(self) -> Sweep | None:
        return Sweep.of(self.command, self.arguments) if self.sweeps else None


def launch(line: Launch, run: Callable[[Job], None], uses_model: bool = True) -> None:
    own, sweep = line.own and line.own.expanduser().resolve(), line.sweep
    if own and not own.is_dir():
        raise Mistake(f"There is no folder {own}.")
    if sweep:
        sweep.forget()
    overrides = parse(line.arguments, line.sweeps, own)
    elsewhere = _has_launcher(line.command, overrides, line.sweeps)
    overrides = implied_env(overrides, own, line.source) + overrides
    overrides = implied_model(overrides, own, elsewhere, uses_model) + overrides
    lines = [str(override.input_line) for override in overrides]
    swept = [override.key_or_group for override in overrides if override.is_sweep_override()]
    here, held_back, line = Path.cwd(), [], replace(line, own=own)

    @hydra.main(config_path=str(CONF), config_name="config", version_base="1.3")
    def main(config: DictConfig) -> None:
        os.chdir(here)  # a launcher may run this in another process, on another machine
        if sweep:
            _run_in_sweep(sweep, line, run, config, swept)
            return
        try:
            run(_job(line, config, {}))
        except Mistake as mistake:
            held_back.append(str(mistake))  # or Hydra would report it as a crash

    os.environ["HYDRA_FULL_ERROR"] = "1"  # so that errors reach us, and Hydra doesn't exit
    options = [f"--config-dir={own}"] * (own is not None)
    options += ["--multirun", f"hydra.sweep.dir={sweep.path.as_posix()}"] if sweep else []
    argv, sys.argv = sys.argv, [sys.argv[0], *options, *lines]
    try:
        main()
    except (HydraException, OmegaConfBaseException) as error:
        if unknown := re.match(r"Could not override '(.+?)'", str(error)):
            raise unknown_key(unknown[1], _keys(lines, own)) from None
        if (absent := re.search(r"'hydra/launcher/(\w+)'", str(error))) and absent[1] in _LAUNCHERS:
            raise Mistake(
                f"The launcher {absent[1]} is not installed. In cia's folder, install it with: "
                f"pip install '.[{_LAUNCHERS[absent[1]]}]'"
            ) from None
        raise Mistake(str(error).splitlines()[0]) from None
    finally:
        sys.argv = argv
    if held_back:
        raise Mistake(held_back[0])


def _run_in_sweep(
    sweep: Sweep, line: Launch, run: Callable[[Job], None], config: DictConfig, keys: list[str]
) -> None:
    """If it fails the other jobs go on, and then Hydra raises the first failure."""
    state = HydraConfig.get()
    typed = {key_of(each): as_typed(each).partition("=")[2] for each in state.overrides.task}
    swept = {key: typed[key] for key in keys}
    settings = " ".join(map("=".join, swept.items()))
    Display.for_status().show(as_text(f"Job {state.job.num + 1}: {settings}", "bold"))
    failure: Exception
    try:
        run(job := _job(line, config, swept))
    except Mistake as mistake:  # made anew, since a traceback would keep the job's models alive
        failure = Mistake(str(mistake))
    except Exception as error:
        traceback.print_exc()
        failure = RuntimeError(f"{type(error).__name__}: {error}")
    else:
        folder = job.folder.path if line.command in WRITING else None
        sweep.record(state.job.num, SweptJob(settings, folder, None))
        return
    cause = str(failure).splitlines()[0]
    sweep.record(state.job.num, SweptJob(settings, None, cause))
    Display.for_status().note(f"It failed: {cause}")
    raise failure


def _job(line: Launch, config: DictConfig, swept: dict[str, str]) -> Job:
    own, sweep = line.own, line.sweep
    if own is not None and str(own) not in sys.path:
        sys.path.append(str(own))
    state: Any = HydraConfig.get()
    lines = list(state.overrides.task)
    plain: Any = OmegaConf.to_container(config, resolve=True, throw_on_missing=True)
    plain["choices"] = {group: state.runtime.choices[group] for group in GROUPS}
    if sweep and plain["run"]["dir"] is not None and [*swept] != ["run.dir"]:
        if is_run(whole := Path(str(plain["run"]["dir"])).expanduser()):
            raise Mistake(f"{whole} holds one run. For a sweep, set run.dir to another folder.")
        plain["run"]["dir"] = str(whole / job_name(swept, (*GROUPS, "policy")))
    given = set(map(key_of, lines))
    if experiment := plain["choices"]["experiment"]:
        given |= preset("experiment", experiment, own).keys()
    arguments = [f"--config-dir={own}"] * bool(own) + lines
    group = sweep.path.name if sweep else None
    return Job(line.command, plain, given, swept, arguments, group, line.source)


def _has_launcher(command: str, overrides: list[Override], sweep: bool) -> bool:
    if sweep and launched_as_team():
        raise Mistake("accelerate spreads one run. To spread a sweep, set hydra/launcher instead.")
    launchers = [each for each in overrides if each.key_or_group == "hydra/launcher"]
    if not launchers or values(launchers[-1]) == ["basic"]:
        return False
    if command not in WRITING:
        raise Mistake(f"cia {command} prints its result here, so it takes no hydra/launcher.")
    if not sweep:
        raise Mistake("Hydra uses a launcher only for a sweep. Add -m, even for one job.")
    return True


def _keys(lines: list[str], own: Path | None) -> list[str]:
    choices = [line.split(",")[0] for line in lines if re.match(rf"({'|'.join(GROUPS)})=\w", line)]
    choices += [f"hydra.searchpath=['file://{own}']"] * (own is not None)
    with hydra.initialize_config_dir(str(CONF), version_base="1.3"):
        config: Any = OmegaConf.to_container(hydra.compose("config", choices))
    return [key for key in flatten(config) if not key.endswith("_target_")]
