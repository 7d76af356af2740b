"""Builds a job's simulated user, its judge, and a policy behind an API."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from cia.config.job import Job
from cia.config.users import ChatSettings
from cia.engines.base import Sampling
from cia.engines.chat import Chat, LocalChat
from cia.envs.llm_user import LlmUser, Verdicts
from cia.settings import Endpoint, ModelSettings

if TYPE_CHECKING:
    from cia.engines.api import Api

_LOCAL_EPISODES = 64  # open at once


class Chats:
    """The chat models of one job. Each is started once, when it is first needed."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._local: dict[str, Chat] = {}

    def user(self) -> LlmUser | None:
        """None is `facts`."""
        user, judge = self._job.user, self._job.judge
        if user.name == "facts":
            return None
        answers = self._verdicts(user)
        judging = self._verdicts(judge) if self._job.env.JUDGED else answers
        sampling = Sampling(user.max_tokens, user.temperature, top_p=0.9)
        return LlmUser(answers, judging, sampling, judge.control)

    def remote(self, endpoint: Endpoint) -> Chat:
        from cia.engines.api import Client
        from cia.engines.api_chat import ApiChat

        return ApiChat(Client(self.api, endpoint))

    @cached_property
    def api(self) -> "Api":
        from cia.engines.api import Api

        return Api(self._job.api)

    def _verdicts(self, settings: ChatSettings) -> Verdicts:
        endpoint = settings.endpoint
        chat = self.remote(endpoint) if endpoint else self._here(str(settings.model))
        return Verdicts(chat, settings.reasoning_tokens)

    def _here(self, name: str) -> Chat:
        from cia.engines.torch_engine import TorchEngine
        from cia.models.loading import load_model

        if name not in self._local:
            engine = TorchEngine(load_model(local_settings(name), frozen=True), _LOCAL_EPISODES)
            self._local[name] = LocalChat(engine, engine.twin())
        return self._local[name]


def local_settings(name: str) -> ModelSettings:
    """From the machine alone, so that the user is the same whatever the policy."""
    from cia.machine import best_device, best_dtype

    return ModelSettings(name, dtype=best_dtype(best_device()), device=best_device())


@contextmanager
def chats(job: Job) -> Iterator[Chats]:
    started = Chats(job)
    try:
        yield started
    finally:
        if "api" in vars(started):
            started.api.close()
