"""Which scorers a job needs, from its reward, its belief and its search."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from cia.config.users import UserModelSettings
from cia.envs.base import Env
from cia.episode import Task
from cia.mistakes import Count, Mistake
from cia.rewards.own import Own
from cia.rewards.process import Critic, Fitted, Marked, Orm, Prm, Sotopia
from cia.rewards.reward import Reward
from cia.runs.fitted import FittedRun, fitted_run, is_fitted
from cia.runs.trained import trained_on
from cia.scorers.beliefs import BeliefSource, ExactBelief, OwnBelief
from cia.scorers.rubrics import chosen, criteria, critic_rubric


@dataclass(frozen=True)
class SearchSettings:
    name: Literal["none", "best_of_n", "belief_oracle", "info_gain"] = "none"
    drafts: Count = 1
    model: str | None = None
    hypotheses: Count = 32
    replies: Count = 4


def kind_of(term: Fitted) -> str:
    return type(term).__name__.lower()


def asks_judge(term: Marked) -> bool:
    """For its marks or, while it has no model, for the labels to fit one on."""
    if isinstance(term, Fitted) and term.model is not None:
        return False
    if isinstance(term, Sotopia):
        return term.attribution == "judge"
    return isinstance(term, Critic) or (isinstance(term, Orm | Prm) and term.labels == "critic")


def dimensions_of(term: Sotopia, env: Env) -> dict[str, str]:
    """The wording of each, by name. The rules need none."""
    if term.attribution == "judge":
        known = criteria(term.rubric, "dimensions")
    elif not env.graded or term.rubric:
        cause = (
            "read no rubric" if env.graded else f"give {env.title} no graded scores to share out"
        )
        raise Mistake(f"The rules {cause}. Set reward.term.attribution=judge.")
    else:
        known = dict.fromkeys(env.scores(env.all_tasks[0], ()), "")
    return {name: known[name] for name in chosen(term.dimensions, list(known))}


@dataclass(frozen=True)
class Scoring:
    """`command` is the one that the job stands for."""

    command: str
    reward: Reward
    belief: BeliefSource | UserModelSettings
    search: SearchSettings

    @cached_property
    def terms(self) -> dict[str, Marked]:
        """Those whose marks the job needs."""
        if self.search.name == "best_of_n":
            return {"prm": Prm(self.search.model)}
        return self.reward.marked_terms if self.command in ("train", "score", "fit") else {}

    @property
    def unfitted(self) -> dict[str, Fitted]:
        return {n: t for n, t in self.terms.items() if isinstance(t, Fitted) and t.model is None}

    @property
    def traced(self) -> BeliefSource | None:
        """The belief that is traced during play. A user model reads episodes afterwards."""
        if isinstance(self.belief, OwnBelief | ExactBelief):
            rewards = self.command in ("train", "score")
            return replace(self.belief, distribution=rewards and self.reward.needs_distribution)
        return None if isinstance(self.belief, UserModelSettings) else self.belief

    @property
    def user_model(self) -> UserModelSettings | None:
        used = self.command in ("train", "eval", "score", "fit")
        return self.belief if used and isinstance(self.belief, UserModelSettings) else None

    @property
    def prompted(self) -> UserModelSettings | None:
        """The user model, if it is a chat model."""
        model = self.user_model
        return model if model and model.model and not self.fitted_user_model else None

    @cached_property
    def fitted_user_model(self) -> FittedRun | None:
        model = self.user_model
        if model and model.model and not model.url and is_fitted(model.model):
            return fitted_run(model.model, ["user_model"])
        return None

    @cached_property
    def fitted(self) -> dict[str, FittedRun]:
        """The reward models that were named."""
        spare = ["sotopia"] * (self.search.name == "best_of_n")
        return {
            name: fitted_run(term.model, [kind_of(term), *spare])
            for name, term in self.terms.items()
            if isinstance(term, Fitted) and term.model is not None
        }

    @property
    def grades(self) -> bool:
        """Whether the judge grades conversations."""
        return self.command == "judge" or any(map(asks_judge, self.terms.values()))

    @property
    def on_torch(self) -> bool:
        """Whether some scorer runs in the job's own process, whatever the engine."""
        return bool(self.unfitted or self.fitted or (self.user_model and not self.prompted))

    @property
    def _runs(self) -> list[FittedRun]:
        return [*self.fitted.values(), *filter(None, [self.fitted_user_model])]

    def trained_on(self, env: str) -> list[Task]:
        """What its fitted models have learnt from, which is then no longer held out."""
        return [task for run in self._runs for task in trained_on(run.path).get(env, [])]

    def checkpoints(self) -> list[Path]:
        return [run.checkpoint for run in self._runs]

    def files(self) -> Iterator[tuple[str, Path]]:
        """The user's rubrics and functions, each with a name for its copy."""
        for name, term in self.terms.items():
            if rubric := getattr(term, "rubric", None):
                yield f"rubrics/{name}{Path(rubric).suffix}", Path(rubric).expanduser()
        for name, own in self.reward.belief_terms.items():
            if isinstance(own, Own) and self.command == "train":
                yield f"rewards/{name}.py", own.file

    def check_rubrics(self, env: Env) -> None:
        for term in self.terms.values():
            if isinstance(term, Sotopia) and term.model is None:
                dimensions_of(term, env)
            elif asks_judge(term):
                critic_rubric(getattr(term, "rubric", None))
            elif getattr(term, "rubric", None):
                raise Mistake(
                    "reward.term.rubric is for a judge, and none is asked. It is read when a model "
                    "is fitted with reward.term.labels=critic."
                )
