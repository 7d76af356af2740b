"""The data that moves through the loop.

A user holds a secret, and the agent talks to find it. Each turn is the agent's speech and the
user's reply. After each turn someone holds a belief about the secret, and a reward turns the trace
of beliefs into a number per turn.
"""

from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Any, Literal, Self, TypedDict

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
PerTurn = Floats  # [turns]
Span = tuple[int, int]  # start and end, as in a slice
Split = Literal["train", "validation", "test"]
Stop = Literal["won", "ended", "out_of_turns", "out_of_context", "error"]
LABELS = "labels"  # the marks that a reward model learns, from 0 to 1, or NaN for a turn with none


class Message(TypedDict):
    role: str
    content: str


@dataclass(frozen=True)
class Task:
    """`setting` and `traits` are an environment's own hashable values."""

    id: str
    secret: str
    setting: Any = None  # what the briefing may show, since it doesn't depend on the secret
    traits: Any = None  # whatever else only the user knows


@dataclass(frozen=True)
class Sampled:
    """A turn's tokens exactly as they were drawn, the end-of-turn token included."""

    start: int  # where they begin in the episode's tokens
    ids: tuple[int, ...]
    log_probs: tuple[float, ...]  # the sampler's, at its temperature
    version: int  # of the weights that drew them


@dataclass(frozen=True)
class Speech:
    """What the agent said."""

    text: str
    cut: bool = False  # it ran into the token limit, so it is not a finished turn
    sampled: Sampled | None = None  # scripted players and files have no tokens


@dataclass(frozen=True)
class Ruling:
    """What the environment's rules make of a speech."""

    won: bool = False
    invalid: bool = False
    repeated: bool = False
    name: Span | None = None  # the characters of the name, if it is a guess
    ends: bool = False  # the game is over without a win: the one guess was wrong, or a deal is made


@dataclass(frozen=True)
class Turn:
    speech: Speech
    ruling: Ruling
    reply: str
    leaked: bool = False  # the user gave the secret away, so `reply` stands in for what it said
    doubted: bool = False  # the judge accepted it for another secret too, so it didn't win


@dataclass(frozen=True)
class Beliefs:
    """Log-beliefs before the first turn and after each turn.

    `log_p` is normalised over the task's candidates. It has no columns unless a reward asks for it.
    """

    log_p_secret: Floats  # [turns + 1]
    won: bool = False  # then the last belief is certain
    log_p: Floats = field(default_factory=lambda: np.empty((0, 0)))  # [turns + 1, candidates]
    secret: int = 0  # its column in `log_p`

    @classmethod
    def over(cls, log_p: Floats, secret: int, won: bool = False) -> Self:
        """From the distributions that were held. Nobody is asked after a win, which settles it."""
        if won:
            log_p = np.vstack([log_p, np.where(np.arange(log_p.shape[1]) == secret, 0, -np.inf)])
        return cls(log_p[:, secret], won, log_p, secret)

    def copy(self) -> Self:
        return replace(self, log_p_secret=self.log_p_secret.copy(), log_p=self.log_p.copy())


@dataclass
class Episode:
    task: Task
    briefing: list[Message]  # all that the agent is told before its first turn
    turns: list[Turn] = field(default_factory=list)
    stop: Stop = "out_of_turns"
    tokens: list[int] = field(default_factory=list)  # the whole history as the policy saw it
    beliefs: Beliefs | None = None
    marks: dict[str, PerTurn] = field(default_factory=dict)  # what scorers made of each turn
    scores: dict[str, float] = field(default_factory=dict)  # of a graded task, each from 0 to 1
    conduct: dict[str, float] = field(default_factory=dict)  # seen and counted, but never rewarded
    error: str | None = None  # why it could not be played to its end
    peeked: bool = False  # a search that reads the secret chose its turns
    shaping: PerTurn | None = None  # what training paid, the outcome and the penalties aside

    @property
    def won(self) -> bool:
        return self.stop == "won"

    @property
    def exchanges(self) -> list[tuple[str, str]]:
        return [(turn.speech.text, turn.reply) for turn in self.turns]

    @property
    def success(self) -> float:
        return fmean(self.scores.values()) if self.scores else float(self.won)


Group = list[Episode]  # the samples of one task


def played(groups: list[Group]) -> list[Group]:
    """Without the episodes that ended in an error, which are neither won nor lost."""
    kept = ([episode for episode in group if episode.stop != "error"] for group in groups)
    return [group for group in kept if group]


@dataclass(frozen=True)
class Rewards:
    """An episode's reward, by channel."""

    outcome: float
    channels: dict[str, PerTurn]
    verdicts: dict[str, float] = field(default_factory=dict)  # one number, like the outcome

    @property
    def turns(self) -> int:
        return len(next(iter(self.channels.values())))

    @property
    def final(self) -> dict[str, float]:
        """The channels that have one number for the whole episode."""
        return {"outcome": self.outcome} | self.verdicts

    @property
    def by_turn(self) -> dict[str, PerTurn]:
        """With the final ones on every turn, as the ΔBelief paper has the outcome."""
        return {
            name: np.full(self.turns, each) for name, each in self.final.items()
        } | self.channels

    @property
    def per_turn(self) -> PerTurn:
        """The sum of `by_turn`."""
        return np.asarray(sum(self.channels.values(), sum(self.final.values())))

    @property
    def shaping(self) -> PerTurn:
        return np.asarray(sum(self.channels.values()) - self.channels["penalty"])

    @property
    def sums(self) -> dict[str, float]:
        """Each channel over all the turns, with the final ones counted once."""
        return self.final | {name: float(each.sum()) for name, each in self.channels.items()}

    @property
    def total(self) -> float:
        return sum(self.sums.values())
