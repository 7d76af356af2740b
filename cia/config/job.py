"""One job's config, checked whole and built into parts before any model loads."""

import inspect
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from hydra.utils import get_object

from cia.config.build import build, build_target, checked
from cia.config.overrides import unknown_key
from cia.config.policy import SCRIPTS, choose_weights
from cia.envs.base import Env, Script
from cia.mistakes import Count, Mistake, NonNegative
from cia.rewards.reward import Reward
from cia.runs.folder import RunFolder, flatten
from cia.runs.provenance import file_hash, source_hash
from cia.runs.tracking import WandbSettings
from cia.seeds import digest
from cia.settings import EvalSettings, ModelSettings, SftSettings, TrainerSettings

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
        self.script: Script | None = config["policy"] if config["policy"] in SCRIPTS else None
        if not self.script:
            choose_weights(config, given)
        elif command not in ("eval", "check"):
            raise Mistake(f"policy={self.script} is a script, so only cia eval can run it.")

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
        if self.data and not self.data.is_file():
            raise Mistake(f"Can't read {self.data}: there is no such file.")

    @cached_property
    def model(self) -> ModelSettings:
        """Asks torch about the hardware, so a command that needs no model leaves it alone."""
        from cia.machine import best_device, best_dtype

        section = self._config["model"]
        section["device"] = section["device"] or best_device()
        if section["device"] == "cuda" and best_device() != "cuda":
            raise Mistake("model.device is cuda, but torch finds no CUDA GPU. Set it to cpu.")
        section["dtype"] = section["dtype"] or best_dtype(section["device"])
        model = build(ModelSettings, section, "model")
        if model.lora_rank and not (model.name or model.warm_start):
            raise Mistake("A model with no name and no warm start needs model.lora_rank=0.")
        return model

    @cached_property
    def folder(self) -> RunFolder:
        """Unless `run.dir` is set, it is named by all that shapes it, so a command resumes."""
        command = self.command
        if command == "check":  # it stands for the command that would take these settings
            command = "eval" if self.script else "sft" if self.data else "train"
        sections = (*_COMMON, *_SECTIONS_OF[command])
        if not self.script:
            _ = self.model  # so that the saved config says what was chosen for this machine
        config: dict[str, Any] = {"command": command}
        config |= {key: self._config[key] for key in sections}
        config["choices"] = {key: value for key, value in self.choices.items() if key in sections}
        config["inputs"] = self._inputs(config)
        words = [command, self.choices["env"], self.script or self.choices["model"]]
        words += [self.choices["reward"]] * (command == "train")
        shaping = {key: value for key, value in config.items() if key not in ("run", "wandb")}
        mark = digest(shaping, source_hash())
        default = Path("outputs", "-".join([*words, f"seed{self.seed}", mark[:6]]))
        return RunFolder(Path(self.run.dir).expanduser() if self.run.dir else default, config)

    def _inputs(self, config: dict[str, Any]) -> dict[str, str]:
        """Hashes of the files that the job reads, so that a run isn't resumed on changed ones."""
        inputs = {"env": self.env.fingerprint()}
        if self.data and "data" in config:
            inputs["data"] = file_hash(self.data)
        if not self.script and self.model.name and (weights := Path(self.model.name)).is_dir():
            files = sorted(path for path in weights.iterdir() if path.is_file())
            inputs["model"] = digest(*map(file_hash, files))
        for key, target in flatten(config).items():
            if key.endswith("._target_") and not target.startswith("cia."):
                inputs[target] = file_hash(Path(inspect.getfile(get_object(target))))
        return inputs
