"""A model behind an API, as a policy, a simulated user or a judge."""

import re
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any

import numpy as np

from cia.engines.api import Choice, Client
from cia.engines.base import Sampling
from cia.episode import Floats, Message, Speech
from cia.mistakes import NoReply

_TOP_TOKENS = 5
# Not "No idea", "no comment" or "yes and no".
_VERDICT = re.compile(r"\W*(yes|no)(?:\s*(?:$|[.,;:!*\"'—])|\s+(?:it|they|[-–])\s)", re.IGNORECASE)
_REFUSAL = re.compile(  # the whole reply, since a customer may well say "I can't help it"
    r"(?:as an ai\b[^,]{0,40}, |(?:no|(?:i['’]m |i am )?sorry|i apologi[sz]e)[,.] (?:but )?)?"
    r"i(?: can(?:no|['’])t| won['’]t|(?: am|['’]m) (?:unable|not able) to) "
    r"(?:(?:help|assist)(?: you)? with|comply with|fulfil+|continue with) "
    r"(?:that|this|your)(?: request)?\W*$",
    re.IGNORECASE,
)
_UNSEEN = 1e-3  # spread over all the options, so that one that the API left out keeps a log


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
        return await self.client.ask(self._one_token(messages, _TOP_TOKENS), _verdict)

    async def weigh(self, messages: list[Message], options: tuple[str, ...]) -> Floats:
        """Each option must be one token, such as a digit or a letter."""
        request = self._one_token(messages, max(_TOP_TOKENS, len(options)))
        return await self.client.ask(request, lambda choice: _weights(choice, options))

    def _one_token(self, messages: list[Message], top: int) -> dict[str, Any]:
        request: dict[str, Any] = {"messages": messages, "max_tokens": 1, "temperature": 0}
        if self.client.api.settings.logprobs:
            request |= {"logprobs": True, "top_logprobs": top}
        return request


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
    message = choice["message"] if isinstance(choice.get("message"), dict) else {}
    text = message["content"].strip() if isinstance(message.get("content"), str) else ""
    if message.get("refusal") or choice.get("finish_reason") == "content_filter":
        raise NoReply("it refused.")
    return text


def _speech(choice: Choice) -> Speech:
    if not (text := _content(choice)):
        raise NoReply("its reply was empty. If it thinks first, turn that off.")
    if _REFUSAL.match(text):
        raise NoReply(f"it refused: {text[:60]!r}")
    return Speech(text, cut=choice.get("finish_reason") == "length")


def _likeliest(choice: Choice) -> list[tuple[float, str]]:
    """The first token's likeliest values with their log-probs, if the API told them."""
    try:
        top = choice["logprobs"]["content"][0]["top_logprobs"]
        return sorted(((float(each["logprob"]), str(each["token"])) for each in top), reverse=True)
    except (LookupError, TypeError, ValueError, OverflowError):
        return []


def _weights(choice: Choice, options: tuple[str, ...]) -> Floats:
    """By the likeliest tokens, or else by the one that it drew."""
    for tokens in (_likeliest(choice), [(0.0, _content(choice))]):
        masses = np.zeros(len(options))
        for log_prob, token in tokens:
            if (word := re.match(r"[\s(\"'*]*(\w+)", token)) and word[1] in options:
                masses[options.index(word[1])] += np.exp(min(log_prob, 0))
        if masses.sum() > 0:
            shares: Floats = (1 - _UNSEEN) * masses / masses.sum()
            return np.log(shares + _UNSEEN / len(options))
    raise NoReply(
        f"it said {_content(choice)[:40]!r} for one of {', '.join(options)}. If it thinks first, "
        "turn that off."
    )


def _verdict(choice: Choice) -> bool:
    """The token that it drew or, if that is neither word, the likeliest that is one."""
    for text in [_content(choice), *(token for _, token in _likeliest(choice))]:
        if (word := _VERDICT.match(text)) and not _REFUSAL.match(text):
            return word[1].lower() == "yes"
    raise NoReply(
        f"it said {_content(choice)[:40]!r} for Yes or No. If it thinks first, turn that off."
    )
