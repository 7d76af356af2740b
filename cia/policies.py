"""Who takes the agent's seat: a language model on an engine, or a scripted player."""

from collections.abc import Awaitable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from cia.engines.base import Engine, History, Sampling
from cia.envs.base import Env
from cia.envs.players import Player, Script, scripted
from cia.episode import Floats, Message, Span, Speech
from cia.mistakes import Mistake


class Policy(Protocol):
    def join(
        self, briefing: list[Message], rng: np.random.Generator, setting: object = None
    ) -> AbstractContextManager[Player]:
        """Take the seat for one episode. A script can't read, so it is given the `setting`."""


@dataclass(frozen=True)
class ScriptedPolicy:
    env: Env
    script: Script

    def join(
        self, briefing: list[Message], rng: np.random.Generator, setting: object = None
    ) -> AbstractContextManager[Player]:
        return nullcontext(scripted(self.script, self.env, self.env.world(setting), rng))


@dataclass(frozen=True)
class ModelPolicy:
    engine: Engine
    sampling: Sampling

    @contextmanager
    def join(
        self, briefing: list[Message], rng: np.random.Generator, setting: object = None
    ) -> Iterator["ModelPlayer"]:
        player = ModelPlayer(self, briefing, rng)
        if player.out_of_context:
            raise Mistake(
                f"The briefing ({len(player.history.ids)} tokens) and one turn "
                f"({self.sampling.max_tokens}) don't fit the model's context of "
                f"{self.engine.context}. Lower max_tokens, or choose another model."
            )
        try:
            yield player
        finally:
            self.engine.release(player.history)


class ModelPlayer:
    """A language model in one episode. Its history keeps the very tokens that it sampled."""

    def __init__(self, policy: ModelPolicy, briefing: list[Message], rng: np.random.Generator):
        self._engine, self._sampling, self._rng = policy.engine, policy.sampling, rng
        self._template = policy.engine.template
        self.history = History(list(self._template.briefing(briefing)))

    @property
    def out_of_context(self) -> bool:
        return len(self.history.ids) + self._sampling.max_tokens > self._engine.context

    async def speak(self) -> Speech:
        sampled = await self._engine.sample(self.history, self._sampling, self._rng)
        if sampled.ids[-1] != self._template.end_of_turn:
            self.history.ids.append(self._template.end_of_turn)
        cut = sampled.ids[-1] not in self._template.stops
        return Speech(self._template.text(sampled.ids), cut, sampled)

    def recite(self, text: str) -> None:
        """Take a turn from a recorded game as its own."""
        self.history.ids += self._template.speech(text)

    def hear(self, reply: str) -> None:
        self.history.ids += self._template.reply(reply)

    def consider(self, guesses: list[tuple[str, Span]]) -> Awaitable[Floats]:
        """The log-probability of the name in each guess, were it to say that guess next."""
        return self._engine.score(self.history, tuple(self._template.guess(*g) for g in guesses))
