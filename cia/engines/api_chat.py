"""A model behind an API, as a policy, a simulated user or a judge."""

import re
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any

import numpy as np

from cia.engines.api import Choice, Client
from cia.engines.base import Sampling
from cia.episode import Message, Speech
from cia.mistakes import NoReply

_TOP_TOKENS = 5


@dataclass(frozen=True)
class ApiChat:
    client: Client

    def policy(self, sampling: Sampling) -> "ApiPolicy":
        return ApiPolicy(self, sampling)

    async def speak(self, messages: list[Message], sampling: Sampling, seed: int = 0) -> Speech:
        """The API has no top-k. `seed` also keeps each episode's replies apart in the cache."""
        request = {
            "messages": list(messages),
            "max_tokens": sampling.max_tokens,
            "temperature": sampling.temperature,
            "top_p": sampling.top_p,
            "seed": seed,
        }
        return await self.client.ask(request, _speech)

    async def say(self, messages: list[Message], sampling: Sampling) -> str:
        return (await self.speak(messages, sampling)).text

    async def affirms(self, messages: list[Message]) -> bool:
        request: dict[str, Any] = {"messages": messages, "max_tokens": 1, "temperature": 0}
        if self.client.api.settings.logprobs:
            request |= {"logprobs": True, "top_logprobs": _TOP_TOKENS}
        return await self.client.ask(request, _verdict)


@dataclass(frozen=True)
class ApiPolicy:
    chat: ApiChat
    sampling: Sampling

    def join(
        self, briefing: list[Message], rng: np.random.Generator, setting: object = None
    ) -> AbstractContextManager["ApiPlayer"]:
        return nullcontext(ApiPlayer(self, list(briefing), rng))


@dataclass(frozen=True)
class ApiPlayer:
    policy: ApiPolicy
    messages: list[Message]
    rng: np.random.Generator

    async def speak(self) -> Speech:
        seed = int(self.rng.integers(2**30))
        speech = await self.policy.chat.speak(self.messages, self.policy.sampling, seed)
        self.messages.append({"role": "assistant", "content": speech.text})
        return speech

    def hear(self, reply: str) -> None:
        self.messages.append({"role": "user", "content": reply})


def _content(choice: Choice) -> str:
    message = choice.get("message")
    content = message.get("content") if isinstance(message, dict) else None
    return content.strip() if isinstance(content, str) else ""


def _speech(choice: Choice) -> Speech:
    if not (text := _content(choice)) or choice.get("finish_reason") == "content_filter":
        raise NoReply("its reply was empty or refused. If it thinks first, turn that off.")
    return Speech(text, cut=choice.get("finish_reason") == "length")


def _verdict(choice: Choice) -> bool:
    """The token that it drew or, if that is neither word, the likeliest that is one."""
    try:
        top = choice["logprobs"]["content"][0]["top_logprobs"]
        likely = [str(each["token"]) for each in sorted(top, key=lambda each: -each["logprob"])]
    except (LookupError, TypeError):
        likely = []
    for text in [_content(choice), *likely]:
        if word := re.match(r"\W*(yes|no)\b", text, re.IGNORECASE):
            return word[1].lower() == "yes"
    raise NoReply(
        f"it said {_content(choice)[:40]!r} for Yes or No. If it thinks first, turn that off."
    )
