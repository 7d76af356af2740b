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
        self._live = np.arange(len(world.tasks))  # not ruled out, so a turn costs less and less

    def update(self, move: Move, earlier: Moves, reply: str) -> None:
        """A reply that no task explains is ignored. Only a model as the user gives one."""
        replies = self.world.replies(self.world, move, earlier)
        if reply in replies.texts:
            live = self._live[replies.codes[self._live] == replies.texts.index(reply)]
            if self.world.prior[live].any():
                self._live = live

    def _shares(self) -> tuple[Ints, Floats]:
        """The secret and the probability of each task that is left."""
        prior = self.world.prior[self._live]
        return self.world.secrets[self._live], prior / prior.sum()

    @property
    def weights(self) -> Floats:
        """Over the world's tasks."""
        return np.bincount(self._live, self._shares()[1], len(self.world.tasks)).astype(np.float64)

    def posterior(self) -> Floats:
        """Over the environment's secrets."""
        return np.bincount(*self._shares(), len(self.world.names)).astype(np.float64, copy=False)

    def chance(self, secret: int) -> float:
        secrets, weights = self._shares()
        return float(min(weights[secrets == secret].sum(), 1))

    def leaves_over(self, count: int) -> bool:
        """Whether more than so many secrets are left."""
        secrets = self.world.secrets[self._live]
        for _ in range(count):
            secrets = secrets[secrets != secrets[:1]] if len(secrets) else secrets
        return len(secrets) > 0

    def information(self, moves: Sequence[Move], earlier: Moves) -> Floats:
        """What each move's reply would reveal about the secret, in nats: [moves]."""
        known = _known_gains(self.world, self._live.tobytes(), earlier)
        if unknown := set(moves) - known.keys():
            secrets, weights = self._shares()
            kinds, secrets = np.unique(secrets, return_inverse=True)
            before = _entropy(secrets, weights)
            for move in unknown:
                codes = self.world.replies(self.world, move, earlier).codes[self._live]
                joint = _entropy(codes.astype(np.int64) * len(kinds) + secrets, weights)
                known[move] = before + _entropy(codes.astype(np.int64), weights) - joint
        return np.array([known[move] for move in moves])


@lru_cache(maxsize=512)
def _known_gains(world: World, live: bytes, earlier: Moves) -> dict[Move, float]:
    """Games pass through the same positions, above all the early ones, which cost the most."""
    return {}


def _entropy(labels: Ints, weights: Floats) -> float:
    masses = np.bincount(labels, weights)
    masses = masses[masses > 0]
    return float(-masses @ np.log(masses))
