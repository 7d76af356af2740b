"""Who takes the agent's seat: a language model on an engine, or a scripted player."""

from collections.abc import Awaitable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from cia.engines.base import Engine, History, Sampling
from cia.envs.base import Env
from cia.envs.players import Player, Script, scripted
from cia.episode import Floats, Message, Span, Speech
from cia.mistakes import Mistake

Guess = tuple[str, Span]  # its text, and where the name stands


def no_room(briefing: int, turn: int, context: int) -> Mistake:
    return Mistake(
        f"The briefing ({briefing} tokens) and one turn ({turn}) don't fit the model's context of "
        f"{context}. Lower max_tokens, or choose another model."
    )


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

    def join(
        self, briefing: list[Message], rng: np.random.Generator, setting: object = None
    ) -> "ModelPlayer":
        player = ModelPlayer(self, self.engine.template.briefing(briefing), rng)
        if not player.has_room():
            raise no_room(len(player.history.ids), self.sampling.max_tokens, self.engine.context)
        return player

    @cached_property
    def aside(self) -> "ModelPolicy":
        """For forks, which would wait for ever where their episodes hold every seat."""
        return ModelPolicy(self.engine.twin(), self.sampling)


class ModelPlayer(AbstractContextManager["ModelPlayer"]):
    """A language model in one episode. Its history keeps the very tokens that it sampled."""

    def __init__(self, policy: ModelPolicy, ids: Sequence[int], rng: np.random.Generator):
        self._policy, self._rng = policy, rng
        self._engine, self._sampling = policy.engine, policy.sampling
        self._template = policy.engine.template
        self.history = History(list(ids))

    def __exit__(self, *error: object) -> None:
        self._engine.release(self.history)

    def has_room(self, turns: int = 1) -> bool:
        return len(self.history.ids) + turns * self._sampling.max_tokens <= self._engine.context

    async def speak(self) -> Speech:
        sampled = await self._engine.sample(self.history, self._sampling, self._rng)
        self._end_turn()
        cut = sampled.ids[-1] not in self._template.stops
        return Speech(self._template.text(sampled.ids), cut, sampled)

    def _end_turn(self) -> None:
        if self.history.ids[-1] != self._template.end_of_turn:
            self.history.ids.append(self._template.end_of_turn)

    def recite(self, text: str) -> None:
        """Take a turn from a recorded game as its own."""
        self.history.ids += self._template.speech(text)

    def hear(self, reply: str) -> None:
        self.history.ids += self._template.reply(reply)

    def consider(self, guesses: list[Guess], rivals: tuple[Guess, ...] = ()) -> Awaitable[Floats]:
        """The log-probability of the name in each guess, were it to say that guess next.

        Those of `rivals` come last, and can be normalised among themselves.
        """
        alone = (self._template.guess(*each) for each in guesses)
        return self._engine.score(self.history, (*alone, *self._template.rivals(rivals)))

    # Looking ahead, which leaves the history as it is

    def fork(self, draft: Speech | None = None, reply: str | None = None) -> "ModelPlayer":
        """A copy of itself, after it has said `draft` and heard `reply`."""
        fork = ModelPlayer(self._policy.aside, self.history.ids, *self._rng.spawn(1))
        if draft:
            fork.adopt(draft)
        if reply is not None:
            fork.hear(reply)
        return fork

    async def draft(self) -> Speech:
        with self.fork() as fork:
            return await fork.speak()

    def adopt(self, draft: Speech) -> None:
        assert draft.sampled is not None
        self.history.ids += draft.sampled.ids
        self._end_turn()

    async def imagine_guess(self, form: Guess) -> str:
        """A turn that begins as this guess does, with a name of its own."""
        guess = self._template.guess(*form)
        stem = guess.ids[: guess.scored_from]
        return self._template.text(stem + await self.fork()._go_on(stem))

    async def imagine_reply(self, draft: Speech) -> str:
        return self._template.text(await self.fork(draft)._go_on(self._template.before_reply))

    async def _go_on(self, ids: tuple[int, ...]) -> tuple[int, ...]:
        """At temperature 1, as beliefs are."""
        with self:
            self.history.ids += ids
            sampling = Sampling(self._sampling.max_tokens)
            return (await self._engine.sample(self.history, sampling, self._rng)).ids
