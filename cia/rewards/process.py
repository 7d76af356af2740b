"""Process rewards. A scorer's model marks each turn, and these turn the marks into a term."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal

import numpy as np

from cia.episode import Floats, PerTurn
from cia.mistakes import Positive

Labels = Literal["outcome", "critic", "given"]
TOP_SHARE = 3  # of Sotopia-RL's attribution


class Marked(ABC):
    @abstractmethod
    def __call__(self, marks: PerTurn) -> PerTurn | float:
        """A float is a verdict on the whole episode, which counts as the outcome does."""


@dataclass(frozen=True)
class Critic(Marked):
    """A model's grade for each turn, from 0 to 1. Centred, so that a longer talk earns no more."""

    FORMULA = "(grade − 2) / 2, for the judge's grade from 0 to 4"

    rubric: str | None = None

    def __call__(self, marks: PerTurn) -> PerTurn:
        return 2 * marks - 1


@dataclass(frozen=True)
class Istar(Marked):
    """iStar (arXiv 2509.19199). A turn's mark is log π_φ(turn) − log π_old(turn)."""

    FORMULA = "{beta}·(log π_φ(turn) − log π_old(turn))"

    beta: Positive = 0.05

    def __call__(self, marks: PerTurn) -> PerTurn:
        return self.beta * marks


@dataclass(frozen=True)
class Fitted(Marked):
    """Its marks come from `model`, a run of `cia fit`. With none, the run fits one."""

    model: str | None = None


@dataclass(frozen=True)
class Orm(Fitted):
    """The score that a model gives the whole episode, which is its last mark."""

    FORMULA = "the fitted model's score for the episode"

    labels: Labels = "outcome"
    rubric: str | None = None

    def __call__(self, marks: PerTurn) -> float:
        return float(marks[-1])


@dataclass(frozen=True)
class Prm(Fitted):
    """The score that a model gives each turn."""

    FORMULA = "the fitted model's score for the turn"

    labels: Labels = "outcome"
    rubric: str | None = None

    def __call__(self, marks: PerTurn) -> PerTurn:
        return marks


@dataclass(frozen=True)
class Sotopia(Fitted):
    """Sotopia-RL (arXiv 2508.03905): a model's estimate of each turn's `attributed` reward."""

    FORMULA = "the fitted model's estimate of the turn's attributed reward"

    attribution: Literal["rules", "judge"] = "rules"
    dimensions: tuple[str, ...] | None = None
    rubric: str | None = None

    def __call__(self, marks: PerTurn) -> PerTurn:
        return marks


def attributed(shares: list[Floats], scores: list[Floats]) -> list[PerTurn]:
    """Each game's reward by turn, from its shares [turns, dimensions] and scores [dimensions]."""
    credits = [share / TOP_SHARE * score for share, score in zip(shares, scores, strict=True)]
    every = np.concatenate(credits)
    low, spread = every.min(axis=0), np.ptp(every, axis=0)
    return [((each - low) / np.where(spread > 0, spread, 1)).mean(axis=1) for each in credits]
