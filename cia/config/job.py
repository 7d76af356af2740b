"""One job's config, checked whole and built into parts before any model loads."""

import shlex
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from cia.config.build import build, build_target, checked
from cia.config.credit_refusals import refuse_senseless_credit
from cia.config.engine import EngineSettings, choose_engine, has_vllm
from cia.config.folder import SECTIONS, folder_of
from cia.config.inputs import resolve_paths
from cia.config.overrides import as_typed, key_of, unknown_key
from cia.config.policy import SCRIPTS, choose_weights, inherit_env
from cia.config.refusals import against_vllm, refuse_keys, refuse_what_cannot_run
from cia.config.rewards import build_reward
from cia.config.scoring import Scoring, SearchSettings
from cia.config.users import JudgeSettings, UserSettings, choose_user
from cia.envs.base import Env
from cia.envs.players import Script
from cia.mistakes import Mistake, NonNegative
from cia.runs.folder import RunFolder, owner_of
from cia.runs.tracking import WandbSettings
from cia.runs.trained import trained_on
from cia.settings import (
    ApiSettings,
    Endpoint,
    EvalSettings,
    FitSettings,
    ModelSettings,
    Needs,
    Published,
    SftSettings,
    TrainerSettings,
)
from cia.team import ALONE, Team, join_team, launched_as_team

WRITING = ("train", "sft", "eval", "fit")  # the commands that write a run folder
_NO_POLICY = ("audit", "judge", "guess")  # in the last, a person takes the agent's seat


@dataclass(frozen=True)
class RunSettings:
    dir: str | None = None
    checkpoint_seconds: NonNegative = 30
    rehearse: bool | None = None


class Job:
    """`arguments` are the command line's, and `given` the keys that they or an experiment set.

    `sweep` names the one that it is part of, and `source` holds the games that its command reads.
    """

    def __init__(
        self,
        command: str,
        config: dict[str, Any],
        given: set[str],
        swept: Collection[str] = (),
        arguments: Sequence[str] = (),
        sweep: str | None = None,
        source: Path | None = None,
    ) -> None:
        refuse_keys(config)
        for key in config.keys() - SECTIONS:
            raise unknown_key(key, SECTIONS)
        self.command, self._config, self._swept, self._arguments = command, config, swept, arguments
        self.sweep, self.typed = sweep, set(map(key_of, arguments))
        self.choices: dict[str, str] = config["choices"]
        self.script: Script | None = config["policy"] if config["policy"] in SCRIPTS else None
        self._behind_api = config["engine"]["name"] == "api"
        pretrained = self.has_weights and config["model"]["architecture"] is None
        self.parent = choose_weights(config, given) if self.has_weights else None  # a run
        if not self.has_weights and command not in ("eval", "check", "play"):
            kind = "a script" if self.script else "behind an API"
            raise Mistake(f"policy={config['policy']} is {kind}, so only cia eval can run it.")

        self.data = None if config["data"] is None else Path(str(config["data"]))
        if (games := source or self.data) and (owner := owner_of(games)):
            inherit_env(config, owner, given)
        resolve_paths(config["env"])
        self.env: Env = build_target(config["env"], "env")
        if not isinstance(self.env, Env):
            raise Mistake("env._target_ must name a subclass of cia.envs.base.Env.")
        self.env.leave_out(trained_on(self.parent).get(self.choices["env"], []))
        self.search = build(SearchSettings, config["search"], "search")
        self.reward = build_reward(config, self.env, any(k.startswith("judge.") for k in given))
        belief = build_target(config["belief"], "belief")
        self.scoring = Scoring(self.stands_for, self.reward, belief, self.search)
        self.belief = self.scoring.traced
        self.env.leave_out(self.scoring.trained_on(self.choices["env"]))

        plays = self.plays and command not in _NO_POLICY
        talkative = plays and pretrained and self.device == "cuda"
        if self.plays or self.scoring.grades or command in (*WRITING, "check"):
            choose_user(config, given, self.typed, self.env, talkative, self.scoring.grades)
        else:  # nobody answers, so the machine is not asked which model could
            config["user"]["name"], config["judge"] = "facts", {}
            config["user"]["url"] = None
        choose_engine(
            config, self.typed, plays and self._suits_vllm(pretrained), self.stands_for == "train"
        )
        for section in (config["trainer"], config["sft"], config["fit"]):
            if section["mask_name"] is None:
                section["mask_name"] = bool(self.env.held_out_secrets)

        self.seed: int = checked(int, config["seed"], "seed")
        self.user = build(UserSettings, config["user"], "user")
        self.judge = build(JudgeSettings, config["judge"], "judge")
        self.api = build(ApiSettings, config["api"], "api")
        self.trainer = build(TrainerSettings, config["trainer"], "trainer")
        self.sft = build(SftSettings, config["sft"], "sft")
        self.fit = build(FitSettings, config["fit"], "fit")
        self.eval = build(EvalSettings, config["eval"], "eval")
        self.engine = build(EngineSettings, config["engine"], "engine")
        self.remote = self._remote_policy() if self._behind_api else None
        self.needs = build(Needs, config["needs"], "needs")
        self.published = checked(dict[str, Published], config["published"], "published")
        self.run = build(RunSettings, config["run"], "run")
        self.wandb = build(WandbSettings, config["wandb"], "wandb")
        refuse_what_cannot_run(self)
        refuse_senseless_credit(self)

    @property
    def has_weights(self) -> bool:
        return not (self.script or self._behind_api)

    @property
    def policy_name(self) -> str:
        return self.choices["model"] if self.has_weights else str(self._config["policy"])

    def describe_user(self) -> str:
        return "facts" if self.user.name == "facts" else f"llm ({self.user.describe()})"

    def describe_user_model(self) -> str:
        if fitted := self.scoring.fitted_user_model:
            return f"fitted in {fitted.path}"
        prompted = self.scoring.prompted
        return prompted.describe() if prompted else "a frozen copy of the starting policy"

    @property
    def has_judge(self) -> bool:
        return self.scoring.grades or (self.user.name == "llm" and self.env.JUDGED)

    @property
    def stands_for(self) -> str:
        """The command that would take these settings, which is what `cia check` checks."""
        if self.command != "check":
            return self.command
        if not self.has_weights or self.search.name != "none":
            return "eval"
        fits = self.to_fit in ("prm", "orm", "sotopia", "user_model")
        return "train" if not self.data else "fit" if fits else "sft"

    @property
    def to_fit(self) -> str:
        """The word that names what `cia fit` would fit."""
        return "user_model" if self.choices["belief"] == "user_model" else self.choices["reward"]

    @property
    def plays(self) -> bool:
        """Whether the simulated user has anything to answer."""
        return self.stands_for in ("train", "eval", "fit", "audit", "guess") and not self.data

    @property
    def names_no_model(self) -> bool:
        return not (self._config["model"]["name"] or self._config["model"]["architecture"])

    @property
    def runs_policy(self) -> bool:
        used = self.has_weights and self.command not in _NO_POLICY
        return used and not self.names_no_model

    @property
    def local_chats(self) -> list[str]:
        """The models that the job itself runs as the user, the judge and the user model."""
        voiced = self.user.name == "llm" and self.plays
        judged = self.scoring.grades or (voiced and self.env.JUDGED)
        chats = [
            self.user if voiced else None,
            self.judge if judged else None,
            self.scoring.prompted,
        ]
        return list(dict.fromkeys(str(chat.model) for chat in chats if chat and chat.url is None))

    @cached_property
    def team(self) -> Team:
        if self.command not in WRITING or not launched_as_team():
            return ALONE
        return join_team(self.device)

    def on_torch(self) -> str:
        """The command that runs this job without vLLM."""
        kept = [
            line for line in self._arguments if not key_of(line).startswith(("engine", "hydra"))
        ]
        return shlex.join(["cia", self.stands_for, *map(as_typed, kept), "engine=torch"])

    @property
    def device(self) -> Literal["cpu", "cuda"]:
        from cia.machine import best_device

        return "cuda" if (self._config["model"]["device"] or best_device()) == "cuda" else "cpu"

    def _suits_vllm(self, pretrained: bool) -> bool:
        """It has no kernels for the tiniest models, so only a pretrained one suits it."""
        runs = pretrained if self.has_weights else self._config["user"]["name"] == "llm"
        return runs and has_vllm() and self.device == "cuda" and not against_vllm(self)

    def _remote_policy(self) -> Endpoint:
        engine = self.engine
        if self._config["policy"] is None or self.script or not isinstance(engine.url, str):
            raise Mistake("engine=api needs one engine.url, and the model's name there as policy=.")
        return Endpoint(str(self._config["policy"]), engine.url, engine.key_env, engine.extra_body)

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
        return folder_of(self, self._config, self._swept)
