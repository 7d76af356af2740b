"""What the agent's moves would reveal: the tasks that a briefing leaves open, and their replies."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from cia.envs.reading import read
from cia.episode import Floats, Ints, Span, Task


@dataclass(frozen=True)
class Move:
    """A speech as the rules understand it. It never depends on the secret.

    Its kind is `question`, `guess`, `claim` (a guess in the agent's own words, which only a judge
    can rule on), `unknown`, `invalid`, or one of the environment's own.
    """

    kind: str
    about: Any = None  # hashable; a second move about the same is a repeat
    guess: str | None = None  # the secret under which it wins
    name: Span | None = field(default=None, compare=False)  # where the speech spells that secret
    asides: tuple["Move", ...] = ()  # what else the speech does, which gets no reply
    detail: Any = field(default=None, compare=False)  # follows from `about`

    @classmethod
    def guessing(cls, secret: str, name: Span | None = None) -> Self:
        return cls("guess", ("guess", secret), secret, name)

    @classmethod
    def unknown(cls, text: str) -> Self:
        return cls("unknown", ("unknown", read(text).wording))


INVALID = Move("invalid")
Moves = tuple[Move, ...]


def with_asides(moves: Iterable[Move]) -> Moves:
    return tuple(each for move in moves for each in (*move.asides, move))


@dataclass(frozen=True, eq=False)
class Replies:
    """A move's reply under each of a world's tasks."""

    texts: Sequence[str]
    codes: NDArray[np.integer[Any]]  # [tasks]: an index into `texts`

    @classmethod
    def of(cls, replies: Iterable[str]) -> Self:
        texts: dict[str, int] = {}
        codes = np.array([texts.setdefault(reply, len(texts)) for reply in replies], np.int32)
        return cls(list(texts), codes)


@dataclass(frozen=True, eq=False)
class World:
    """The tasks of one setting, which the agent can tell apart only by talking."""

    setting: Any
    tasks: list[Task]
    prior: Floats  # [tasks]
    secrets: Ints  # [tasks]: an index into `names`
    names: Sequence[str]  # the environment's secrets
    replies: Callable[["World", Move, Moves], Replies]

    @cached_property
    def open(self) -> Ints:
        """Which of `names` some task has."""
        return np.unique(self.secrets)

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        return tuple(self.names[at] for at in self.open)


class Deduction:
    """The exact posterior over a world's tasks. It knows only what was said aloud."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.weights = world.prior

    def update(self, move: Move, earlier: Moves, reply: str) -> None:
        """A reply that no task explains is ignored. Only a model as the user gives one."""
        replies = self.world.replies(self.world, move, earlier)
        if reply in replies.texts:
            weights = self.weights * (replies.codes == replies.texts.index(reply))
            if total := weights.sum():
                self.weights = weights / total

    def posterior(self) -> Floats:
        """Over the environment's secrets."""
        masses = np.bincount(self.world.secrets, self.weights, len(self.world.names))
        return masses.astype(np.float64, copy=False)

    def information(self, moves: Sequence[Move], earlier: Moves) -> Floats:
        """What each move's reply would reveal about the secret, in nats: [moves]."""
        live = np.flatnonzero(self.weights)
        known = _known_gains(self.world, live.tobytes(), earlier)
        weights = self.world.prior[live] / self.world.prior[live].sum()
        kinds, secrets = np.unique(self.world.secrets[live], return_inverse=True)
        before = _entropy(secrets, weights)
        for move in set(moves) - known.keys():
            codes = self.world.replies(self.world, move, earlier).codes[live].astype(np.int64)
            joint = _entropy(codes * len(kinds) + secrets, weights)
            known[move] = before + _entropy(codes, weights) - joint
        return np.array([known[move] for move in moves])


@lru_cache(maxsize=512)
def _known_gains(world: World, live: bytes, earlier: Moves) -> dict[Move, float]:
    """Games pass through the same positions, above all the early ones, which cost the most."""
    return {}


def _entropy(labels: Ints, weights: Floats) -> float:
    masses = np.bincount(labels, weights)
    masses = masses[masses > 0]
    return float(-masses @ np.log(masses))
