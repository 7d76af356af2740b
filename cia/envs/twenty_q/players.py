"""Scripted players: the ceiling, the floor, and the teacher for a warm start."""

from abc import ABC, abstractmethod

import numpy as np

from cia.envs.base import Script
from cia.envs.twenty_q.rules import Deduction, World
from cia.envs.twenty_q.table import reply_entropy
from cia.episode import Speech


class ScriptedPlayer(ABC):
    def __init__(self, world: World, guesses: list[str], turns: int, rng: np.random.Generator):
        self._table = world.table
        self._guesses = guesses  # one for each thing
        self._turns_left = turns
        self._rng = rng
        self._deduction = Deduction(world)
        self._unasked = rng.permutation(len(world.table.questions)).tolist()

    async def speak(self) -> Speech:
        self._turns_left -= 1
        self._said = Speech(self._choose())
        return self._said

    def hear(self, reply: str) -> None:
        self._deduction.update(self._said, reply)

    @abstractmethod
    def _choose(self) -> str: ...

    def _ask_at_random(self) -> str:
        return self._table.questions[int(self._unasked.pop())]

    def _guess_from_posterior(self) -> str:
        possible = np.flatnonzero(self._deduction.possible)
        return self._guesses[int(possible[self._rng.integers(len(possible))])]


class Oracle(ScriptedPlayer):
    """Asks whatever reveals most under the exact posterior, then guesses."""

    def _choose(self) -> str:
        cells = self._table.cells[self._deduction.possible]
        gain = reply_entropy(cells)
        if len(cells) <= 2 or not self._turns_left or gain.max() <= 0:
            return self._guess_from_posterior()
        return self._table.questions[int(gain.argmax())]


class Random(ScriptedPlayer):
    """Asks at random and ignores the replies, so its one guess wins by chance."""

    def _choose(self) -> str:
        if self._turns_left and self._unasked:
            return self._ask_at_random()
        return self._guesses[int(self._rng.integers(len(self._guesses)))]


class Teacher(ScriptedPlayer):
    """Asks at random, and now and then guesses from the posterior: facts, but no strategy."""

    GUESS_RATE = 0.2

    def _choose(self) -> str:
        if self._unasked and self._rng.random() >= self.GUESS_RATE:
            return self._ask_at_random()
        return self._guess_from_posterior()


PLAYERS: dict[Script, type[ScriptedPlayer]] = {
    "oracle": Oracle,
    "random": Random,
    "teacher": Teacher,
}
