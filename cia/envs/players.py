"""Scripted players: the ceiling, the floor, and the teacher for a warm start."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Literal, Protocol, TypeVar

import numpy as np

from cia.envs.base import Env
from cia.envs.world import Deduction, Move, Moves, World
from cia.episode import Floats, Speech, Task
from cia.seeds import draw_index

Script = Literal["oracle", "random", "teacher"]
T = TypeVar("T")


class Player(Protocol):
    """The agent's seat. It is told the briefing and the replies, and never the task."""

    async def speak(self) -> Speech: ...

    def hear(self, reply: str) -> None: ...


class ScriptedPlayer(ABC):
    def __init__(self, env: Env, world: World, rng: np.random.Generator) -> None:
        self.env, self.world, self.rng = env, world, rng
        self.turns_left = env.turn_limit  # after the one that it is choosing
        self.deduction = Deduction(world)
        self.moves: list[Move] = []
        self.earlier: Moves = ()
        questions = env.questions(world.setting)
        self.unasked: list[str] = [questions[at] for at in rng.permutation(len(questions)).tolist()]

    @abstractmethod
    def choose(self) -> str: ...

    async def speak(self) -> Speech:
        self.turns_left -= 1
        speech = Speech(self.choose())
        self.moves.append(self.env.move(speech, self.world.setting))
        return speech

    def hear(self, reply: str) -> None:
        if self.env.LAST_CALL:
            reply = reply.removesuffix(f" {self.env.LAST_CALL}")
        self.deduction.update(self.moves[-1], self.earlier, reply)
        self.earlier = self.env.remember(self.earlier, self.moves[-1])

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.rng.integers(len(options)))]

    def draw(self, weights: Floats) -> Task:
        """One of the world's tasks."""
        return self.world.tasks[draw_index(weights, self.rng)]

    def likeliest(self) -> str:
        belief = self.deduction.posterior()
        tied: list[int] = np.flatnonzero(belief >= belief.max() - 1e-9).tolist()
        return self.env.secrets[self.pick(tied)]

    def best_question(self) -> str | None:
        """Takes the unasked question that would reveal most, if any would reveal anything."""
        moves = [self.env.move(Speech(text), self.world.setting) for text in self.unasked]
        gains = self.deduction.information(moves, self.earlier)
        return self.unasked.pop(int(gains.argmax())) if gains.max(initial=0) > 1e-9 else None


class Oracle(ScriptedPlayer):
    """Asks whatever reveals most under the exact posterior, then guesses."""

    def choose(self) -> str:
        few = 1 if self.env.ONE_GUESS else 2  # a free guess parts two as well as a question does
        unsure = self.deduction.leaves_over(few)
        question = self.best_question() if unsure and self.turns_left else None
        return question or self.env.proposal(self.likeliest())


class Random(ScriptedPlayer):
    """Asks at random and ignores the replies, so its one guess wins by chance."""

    def choose(self) -> str:
        if not self.turns_left:
            return self.env.proposal(self.draw(self.world.prior).secret)
        questions = self.env.questions(self.world.setting)
        return self.unasked.pop() if self.unasked else self.pick(questions)


class Teacher(ScriptedPlayer):
    """Asks at random, and now and then guesses from the posterior: facts, but no strategy."""

    def choose(self) -> str:
        # A guess that ends the game comes seldom, or few games would get far enough to teach much.
        rate = 0.2 if not self.env.ONE_GUESS else 0.08 if self.turns_left else 1
        if self.unasked and self.rng.random() >= rate:
            return self.unasked.pop()
        return self.env.proposal(self.draw(self.deduction.weights).secret)


def scripted(script: Script, env: Env, world: World, rng: np.random.Generator) -> Player:
    kinds = {"oracle": Oracle, "random": Random, "teacher": Teacher, **env.SCRIPTS}
    player: Player = kinds[script](env, world, rng)
    return player
