"""What the loop asks of an environment."""

from collections.abc import Callable, Sequence
from typing import Literal, Protocol, Self

import numpy as np

from cia.episode import Floats, Message, Ruling, Span, Speech, Split, Task, Turn

Script = Literal["oracle", "random", "teacher"]
Referee = Callable[[Speech], Ruling]  # rules on the speeches of one game, in order


class Player(Protocol):
    """The agent's seat. It is told the briefing and the replies, and never the task."""

    async def speak(self) -> Speech: ...

    def hear(self, reply: str) -> None: ...


class Game(Protocol):
    """The user's seat in one episode."""

    async def step(self, speech: Speech) -> Turn: ...

    def posterior(self) -> Floats:
        """The exact probability of each of `Env.secrets`, given the replies so far."""


class Env(Protocol):
    max_turns: int

    @property
    def secrets(self) -> Sequence[str]:
        """Every secret of the world, whatever its split."""

    def tasks(self, split: Split) -> list[Task]: ...

    def held_out(self, secret: str) -> bool:
        """Whether a secret, however it is spelt, belongs to validation or test."""

    def training_world(self) -> Self:
        """This environment as if its training secrets were the only ones."""

    def briefing(self, task: Task) -> list[Message]: ...

    def start(self, task: Task, rng: np.random.Generator) -> Game: ...

    def referee(self, task: Task) -> Referee:
        """The rules alone, for games that were played elsewhere."""

    def guess(self, secret: str) -> tuple[str, Span]:
        """The guess that a belief is read from, and where the secret stands in it."""

    def player(self, script: Script, rng: np.random.Generator) -> Player: ...

    def phrases(self) -> list[str]:
        """What the user and the scripted players can say, to build a new model's vocabulary."""

    def describe(self) -> str: ...

    def fingerprint(self) -> str:
        """A hash of the files that the environment was read from."""
