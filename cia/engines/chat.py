"""What a simulated user or a judge asks of a model, and a local model that gives it."""

from dataclasses import dataclass
from typing import Protocol

from cia.engines.base import Engine, Sampling
from cia.episode import Message
from cia.policies import ModelPolicy, Policy
from cia.seeds import stream

_YES_NO = [("Yes", (0, 3)), ("No", (0, 2))]


class Chat(Protocol):
    def policy(self, sampling: Sampling) -> Policy:
        """For whole conversations."""

    async def say(self, messages: list[Message], sampling: Sampling) -> str: ...

    async def affirms(self, messages: list[Message]) -> bool:
        """Whether its next token would sooner be Yes than No."""


@dataclass(frozen=True)
class LocalChat:
    """Conversations can hold every seat of an engine, so single requests have one of their own."""

    talks: Engine
    requests: Engine

    def policy(self, sampling: Sampling) -> Policy:
        return ModelPolicy(self.talks, sampling)

    async def say(self, messages: list[Message], sampling: Sampling) -> str:
        with ModelPolicy(self.requests, sampling).join(messages, stream("say")) as player:
            return (await player.speak()).text

    async def affirms(self, messages: list[Message]) -> bool:
        with ModelPolicy(self.requests, Sampling(1)).join(messages, stream("unused")) as player:
            yes, no = await player.consider(_YES_NO)
        return bool(yes > no)
