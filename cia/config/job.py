"""One job's config, checked whole and built into parts before any model loads."""

import difflib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from cia.config.build import build, build_target, checked
from cia.config.overrides import unknown_key
from cia.envs.base import Env, Script
from cia.mistakes import Count, Mistake, NonNegative, nearest
from cia.rewards.reward import Reward
from cia.runs.checkpoints import Checkpoints
from cia.runs.folder import RunFolder, is_run, saved_config
from cia.runs.provenance import file_hash
from cia.runs.tracking import WandbSettings
from cia.seeds import digest
from cia.settings import EvalSettings, ModelSettings, SftSettings, TrainerSettings

SCRIPTS: tuple[Script, ...] = ("oracle", "random")
_SECTIONS_OF = {  # what each command reads besides the common sections, and so saves
    "train": ("belief", "reward", "trainer", "engine", "eval"),
    "sft": ("data", "sft"),
    "eval": ("belief", "engine", "eval"),
}
_COMMON = ("choices", "seed", "policy", "env", "user", "model", "run", "wandb")


@dataclass(frozen=True)
class RunSettings:
    dir: str | None = None
    checkpoint_seconds: NonNegative = 30


@dataclass(frozen=True)
class EngineSettings:
    max_episodes: Count = 256


@dataclass(frozen=True)
class UserSettings:
    name: Literal["facts"] = "facts"


class Job:
    """`given` holds the keys that the command line set."""

    def __init__(self, command: str, config: dict[str, Any], given: set[str]) -> None:
        sections = {*_COMMON}.union(*_SECTIONS_OF.values())
        for key in config.keys() - sections:
            raise unknown_key(key, sections)
        self.command, self._config = command, config
        self.choices: dict[str, str] = config["choices"]
        self.script: Script | None = None
        self._start: Path | None = None  # the checkpoint of an earlier run
        self._choose_policy(given)

        self.seed: int = checked(int, config["seed"], "seed")
        self.data = None if config["data"] is None else Path(str(config["data"]))
        self.env: Env = build_target(config["env"], "env")
        self.belief = build_target(config["belief"], "belief")
        self.user = build(UserSettings, config["user"], "user")
        self.reward = build(Reward, config["reward"], "reward")
        self.trainer = build(TrainerSettings, config["trainer"], "trainer")
        self.sft = build(SftSettings, config["sft"], "sft")
        self.eval = build(EvalSettings, config["eval"], "eval")
        self.engine = build(EngineSettings, config["engine"], "engine")
        self.run = build(RunSettings, config["run"], "run")
        self.wandb = build(WandbSettings, config["wandb"], "wandb")
        if self.data and command not in ("sft", "check"):
            raise Mistake(f"cia {command} doesn't read data=. Run cia sft data={self.data}.")

    @cached_property
    def model(self) -> ModelSettings:
        """Asks torch about the hardware, so a command that needs no model leaves it alone."""
        from cia.machine import best_device, best_dtype

        section = self._config["model"]
        section["device"] = section["device"] or best_device()
        if section["device"] == "cuda" and best_device() != "cuda":
            raise Mistake("model.device is cuda, but torch finds no CUDA GPU. Set it to cpu.")
        section["dtype"] = section["dtype"] or best_dtype(section["device"])
        start = {"name": str(self._start)} if self._start else {}
        return build(ModelSettings, section | start, "model")

    @cached_property
    def folder(self) -> RunFolder:
        """Unless `run.dir` is set, it is named after the config, so the same command resumes."""
        command = "train" if self.command == "check" else self.command
        sections = (*_COMMON, *_SECTIONS_OF[command])
        if not self.script:
            _ = self.model  # so that the saved config says what was chosen for this machine
        config: dict[str, Any] = {"command": command}
        config |= {key: self._config[key] for key in sections}
        config["choices"] = {key: value for key, value in self.choices.items() if key in sections}
        config["inputs"] = {"env": self.env.fingerprint()}
        if self.data and command == "sft":
            config["inputs"]["data"] = file_hash(self.data)
        if self._start:
            config["inputs"]["policy"] = file_hash(self._start / "progress.json")
        words = [command, self.choices["env"], self.script or self.choices["model"]]
        words += [self.choices["reward"]] * (command == "train")
        mark = digest({key: value for key, value in config.items() if key not in ("run", "wandb")})
        default = Path("outputs", "-".join([*words, f"seed{self.seed}", mark[:6]]))
        return RunFolder(Path(self.run.dir).expanduser() if self.run.dir else default, config)

    def _choose_policy(self, given: set[str]) -> None:
        model, policy = self._config["model"], self._config["policy"]
        if policy in SCRIPTS:
            if self.command not in ("eval", "check"):
                raise Mistake(f"policy={policy} is a script, so only cia eval can run it.")
            self.script = policy
            return
        if policy is not None:
            model.update(name=str(policy), warm_start=None)
        if model["name"] is None:
            return
        model["name"] = _model_name(str(model["name"]))
        if is_run(run := Path(model["name"])):
            self._start = Checkpoints(run / "checkpoints").latest
            if self._start is None:
                raise Mistake(f"{run} has no checkpoint. Give a run of cia train or cia sft.")
            model.update(architecture=None, warm_start=None)
            self._inherit(saved_config(run), given)

    def _inherit(self, saved: dict[str, Any], given: set[str]) -> None:
        """A run's policy brings its adapter's shape, and its table and splits, unless overridden.

        With other splits, it would be evaluated on secrets that it was trained on.
        """
        keys = {"model": ["lora_rank", "lora_alpha"] if saved["model"]["lora_rank"] else []}
        if saved.get("choices", {}).get("env") == self.choices["env"]:
            keys["env"] = [key for key in self._config["env"] if key != "_target_"]
        for section, names in keys.items():
            for name in names:
                value = saved[section].get(name, self._config[section][name])
                # A nested section could hold a `_target_`, and another's run must import nothing.
                if f"{section}.{name}" not in given and not isinstance(value, dict):
                    self._config[section][name] = value


def _model_name(typed: str) -> str:
    """A folder's full path, or a hub id. What is plainly meant as neither is refused here."""
    path = Path(typed).expanduser()
    if path.is_dir():
        return str(path.resolve())
    runs = [str(each) for each in path.parent.glob("*") if is_run(each)]
    if typed.startswith((".", "/", "~")) or typed.count("/") > 1 or (runs and "/" in typed):
        raise Mistake(f"There is no folder {typed}. {nearest(typed, runs)}")
    if meant := difflib.get_close_matches(typed.lower(), SCRIPTS, cutoff=0.7):
        raise Mistake(f"There is no model {typed}. Did you mean {meant[0]}?")
    return typed
