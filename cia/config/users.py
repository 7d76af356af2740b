"""The settings of the simulated user and the judge, and which of them a job ends up with."""

from dataclasses import dataclass
from typing import Any, Literal

from cia.envs.base import Env
from cia.mistakes import Count, Mistake, NonNegative, Whole
from cia.settings import Endpoint

_LOCAL_USER = {"cpu": "HuggingFaceTB/SmolLM2-1.7B-Instruct", "cuda": "Qwen/Qwen3-4B"}


@dataclass(frozen=True)
class ChatSettings:
    model: str | None = None
    url: str | None = None
    key_env: str = "OPENAI_API_KEY"
    extra_body: dict[str, Any] | None = None
    reasoning_tokens: Whole = 0

    @property
    def endpoint(self) -> Endpoint | None:
        if self.url is None:
            return None
        assert self.model is not None
        return Endpoint(self.model, self.url, self.key_env, self.extra_body)

    def describe(self) -> str:
        return f"{self.model} at {self.url}" if self.url else f"{self.model}, run here"


@dataclass(frozen=True)
class JudgeSettings(ChatSettings):
    control: bool = True


@dataclass(frozen=True)
class UserSettings(ChatSettings):
    name: Literal["facts", "llm"] = "facts"
    max_tokens: Count = 60
    temperature: NonNegative = 0.7


def choose_user(config: dict[str, Any], given: set[str], env: Env) -> None:
    """Fill in the `user` and `judge` sections. `given` holds the command line's keys."""
    user, judge = config["user"], config["judge"]
    lender = (
        user if judge["url"] == user["url"] else vars(ChatSettings())
    )  # a key is for one server
    judge |= {key: lender[key] for key in ("key_env", "extra_body") if judge[key] is None}
    if judge["control"] is None:
        judge["control"] = judge["url"] is None
    for_llm = sorted(key for key in given if key.startswith(("user.", "judge.")))
    if "user" not in given and (for_llm or env.FREE_TEXT):
        config["choices"]["user"] = user["name"] = "llm"
    if user["name"] == "facts":
        if env.FREE_TEXT:
            raise Mistake("These cases are free text, which user=facts can't play. Set user=llm.")
        if for_llm := [key for key in for_llm if key != "user.name"]:
            raise Mistake(f"user=facts runs no model, so it ignores {for_llm[0]}. Set user=llm.")
        return
    if config["choices"]["belief"] == "exact":
        raise Mistake("The exact posterior is that of user=facts. With user=llm, set belief=own.")
    if user["model"] is None:
        if user["url"] is not None:
            raise Mistake("user.url needs user.model, the name that the server knows it by.")
        from cia.machine import best_device

        user["model"] = _LOCAL_USER[best_device()]
    if judge["model"] is None:
        judge["model"] = user["model"]
