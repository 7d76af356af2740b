"""One episode from the user's seat: the rules decide, and the table or a model replies."""

import copy
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Protocol, Self

import numpy as np

from cia.envs.base import Env
from cia.envs.reading import read
from cia.envs.world import Deduction, Move, Moves, with_asides
from cia.episode import Floats, Ruling, Speech, Task, Turn

_RULED = ("guess", "invalid")


class Speaker(Protocol):
    """A model in the user's seat, for one episode."""

    async def reply(self, said: str) -> str: ...

    async def judge(self, said: str) -> bool | None:
        """Whether the agent has found the secret, or None if the judge's yes is in doubt."""


class User(Protocol):
    def seat(
        self, env: Env, task: Task, rng: np.random.Generator
    ) -> AbstractContextManager[Speaker]: ...


class Referee:
    """Rules on the speeches of one game, in order. A `strict` one gives no lenient win."""

    def __init__(self, env: Env, task: Task, strict: bool = False) -> None:
        self._env, self._task, self._lenient = env, task, env.lenient and not strict
        self._asked: set[object] = set()
        self.moves: list[Move] = []
        self.earlier: Moves = ()  # what the user remembers from before the latest move

    def __call__(self, speech: Speech) -> Ruling:
        env, task = self._env, self._task
        if self.moves:
            self.earlier = env.remember(self.earlier, self.moves[-1])
        self.moves.append(move := env.move(speech, task.setting))
        if env.wins(task, speech, move) or (self._lenient and env.wins_leniently(task, speech)):
            return Ruling(won=True, name=move.name or read(speech.text).span)
        if move.kind == "invalid":
            return Ruling(invalid=True)
        repeated = move.about is not None and move.about in self._asked
        self._asked.add(move.about)
        ends = env.ends(task, move, self.earlier)
        return Ruling(repeated=repeated, name=move.name, ends=ends)

    def fork(self) -> Self:
        fork = copy.copy(self)
        fork._asked, fork.moves = set(self._asked), list(self.moves)
        return fork


class Game:
    """With no `speaker`, the user is `facts`."""

    def __init__(
        self, env: Env, task: Task, speaker: Speaker | None = None, strict: bool = False
    ) -> None:
        self._env, self._task, self._speaker = env, task, speaker
        self._referee = Referee(env, task, strict)
        self._evidence: list[tuple[Move, Moves, str]] = []  # which `posterior` has yet to weigh
        self._deduction: Deduction | None = None

    @property
    def moves(self) -> Moves:
        return with_asides(self._referee.moves)

    async def step(self, speech: Speech) -> Turn:
        env, referee = self._env, self._referee
        ruling = referee(speech)
        move = referee.moves[-1]
        if self._speaker and move.kind not in _RULED and move.kind not in env.RULED:
            turn = await self._voiced(self._speaker, speech, move, ruling)
        else:
            reply = env.WON if ruling.won else env.reply(self._task, move, referee.earlier)
            turn = Turn(speech, ruling, reply)
            self._evidence.append((move, referee.earlier, turn.reply))
        goes_on = not (turn.ruling.won or turn.ruling.ends)
        if env.LAST_CALL and goes_on and len(referee.moves) == env.turn_limit - 1:
            return replace(turn, reply=f"{turn.reply} {env.LAST_CALL}")
        return turn

    async def preview(self, speech: Speech) -> Turn:
        """The turn that a speech would make. A speaker that keeps a history would remember it."""
        fork = Game(self._env, self._task, self._speaker)
        fork._referee = self._referee.fork()
        return await fork.step(speech)

    async def _voiced(self, speaker: Speaker, speech: Speech, move: Move, ruling: Ruling) -> Turn:
        env, doubted = self._env, False
        if move.kind == "claim":
            won = await speaker.judge(speech.text)
            ruling = replace(ruling, won=bool(won), ends=env.ONE_GUESS and not won)
            doubted = won is None
        if ruling.won or ruling.ends:
            return Turn(speech, ruling, env.WON if ruling.won else env.WRONG, doubted=doubted)
        reply = await speaker.reply(speech.text)
        leaked = not env.YES_NO and env.leaks(self._task, speech.text, reply)
        return Turn(speech, ruling, env.WITHHELD if leaked else reply, leaked, doubted)

    def posterior(self) -> Floats:
        """The exact probability of each of `Env.secrets`, given the `facts` user's replies."""
        return self.deduction().posterior()

    def deduction(self) -> Deduction:
        self._deduction = self._deduction or Deduction(self._env.world(self._task.setting))
        for evidence in self._evidence:
            self._deduction.update(*evidence)
        self._evidence.clear()
        return self._deduction
