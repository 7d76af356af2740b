"""Requests to OpenAI-compatible endpoints: bounded, retried, cached on disk and capped."""

import asyncio
import json
import random
import sqlite3
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import partial
from multiprocessing.pool import ThreadPool
from typing import Any, TypeVar

import diskcache
import openai
from pydantic_core import from_json

from cia.mistakes import Mistake, NoReply
from cia.runs.files import cache_folder, unwritable
from cia.seeds import digest
from cia.settings import SHORTEST_KEY, ApiSettings, Endpoint, read_key

T = TypeVar("T")
Choice = dict[str, Any]  # the first of a chat completion's `choices`
_FIRST_PAUSE, _LONGEST_PAUSE, _LONGEST_ASKED = 0.25, 15, 120  # seconds
_FIRST_CONTACTS = 4  # retries of an endpoint that has never answered


class _Passing(Exception):
    """A failure that another try may get past."""


class _Lasting(Exception):
    """A failure of this one request, however often it is tried."""


class Api:
    """All of a run's endpoints share its threads, its cache and its cap."""

    def __init__(self, settings: ApiSettings) -> None:
        self.settings = settings
        self.requests, self.closed = 0, threading.Event()
        self._threads = ThreadPool(settings.concurrency)  # which, unlike an executor, exit leaves
        # Values are JSON text, which diskcache stores as it is, with no pickle.
        self.cache = diskcache.Cache(cache_folder("api")) if settings.cache else None

    def count(self) -> None:
        if self.requests >= self.settings.max_requests:
            again = "run it again, or " * self.settings.cache
            raise Mistake(
                f"The run has made its {self.requests:,} API requests. To go on, {again}raise "
                "api.max_requests."
            )
        self.requests += 1

    def submit(self, work: Callable[[], T]) -> asyncio.Future[T]:
        future = Future[T]()

        def run() -> None:
            if future.set_running_or_notify_cancel():
                future.set_result(work())

        self._threads.apply_async(run, error_callback=future.set_exception)
        return asyncio.wrap_future(future)

    def keep(self, key: str, reply: str) -> None:
        assert self.cache is not None
        try:
            self.cache[key] = reply
        except (OSError, sqlite3.Error) as error:
            raise unwritable(cache_folder("api"), error) from None

    def close(self) -> None:
        self.closed.set()
        self._threads.terminate()
        if self.cache is not None:
            self.cache.close()


@dataclass
class Client:
    api: Api
    endpoint: Endpoint

    def __post_init__(self) -> None:
        settings = self.api.settings
        self._key = read_key(self.endpoint.key_env)
        self._openai = openai.OpenAI(
            base_url=self.endpoint.url,
            api_key=self._key or "none",  # local servers ask for none, but the client wants one
            timeout=settings.timeout,
            max_retries=0,  # `ask` retries, with one budget for bad replies and failures alike
        )
        self._name, self._has_answered = f"{self.endpoint.model} at {self.endpoint.url}", False

    async def ask(self, request: dict[str, Any], read: Callable[[Choice], T]) -> T:
        """`read` raises `NoReply` for an unusable reply, which is asked for again, never cached."""
        endpoint, cache = self.endpoint, self.api.cache
        key = digest(endpoint.url, endpoint.model, endpoint.extra_body, request)
        if cache is not None and (saved := cache.get(key)) is not None:
            return read(json.loads(saved))
        retries, unusable = self.api.settings.retries, 0
        for attempt in range(retries + 1):
            self.api.count()
            # The seed stays, so that a fault changes no result, until it seems to be the cause.
            reseeds = "seed" in request and 2 * unusable > retries
            sent = request | {"seed": request["seed"] + unusable} if reseeds else request
            try:
                choice = await self.api.submit(partial(self._post, sent, attempt))
                result = read(choice)
            except _Passing as error:
                cause = str(error)
            except _Lasting as error:
                raise NoReply(f"{self._name} {error}") from None
            except NoReply as error:
                cause, unusable = f"gave nothing usable: {error}", unusable + 1
            else:
                if cache is not None:
                    self.api.keep(key, json.dumps(choice))
                return result
        raise NoReply(f"{self._name} {cause}")

    def _post(self, request: dict[str, Any], attempt: int) -> Choice:
        """It waits after a failure on its own thread, so that no other request takes its place."""
        endpoint = self.endpoint
        try:
            response = self._openai.chat.completions.with_raw_response.create(
                model=endpoint.model, extra_body=endpoint.extra_body, **request
            )
        except openai.APIError as error:
            last = attempt == self.api.settings.retries
            failure = self._explained(error, last or attempt >= _FIRST_CONTACTS)
            if isinstance(failure, _Passing) and not last:
                self.api.closed.wait(_pause(error, attempt))
            raise failure from None
        self._has_answered = True
        text = response.text
        try:
            hidden = text.replace(self._key, "***") if len(self._key) >= SHORTEST_KEY else text
            choice = from_json(hidden)["choices"][0]
        except (ValueError, LookupError, TypeError):
            return {}
        return choice if isinstance(choice, dict) else {}

    def _explained(self, error: openai.APIError, persistent: bool) -> Exception:
        """A failure that every request would meet stops the run. Any other loses one episode."""
        cause = str(error).replace(self._key, "***") if self._key else str(error)
        failed, status = f"failed: {cause[:300]}", getattr(error, "status_code", None)
        if status in (401, 403, 404):
            advice = f"Check the URL, the model's name and ${self.endpoint.key_env}."
            return Mistake(f"{self._name} {failed}\n{advice}")
        if status == 402 or error.code == "insufficient_quota":
            return Mistake(f"{self._name} {failed}\nAdd credit, and run it again to go on.")
        passes = status is None or status in (408, 409, 429) or status >= 500
        if isinstance(error, openai.APIConnectionError) and persistent and not self._has_answered:
            advice = "It has answered no request. Check the URL and the settings."
            return Mistake(f"{self._name} {failed}\n{advice}")
        return _Passing(failed) if passes else _Lasting(failed)


def _pause(error: openai.APIError, attempt: int) -> float:
    """As long as the server asks, or else twice as long each time."""
    headers = error.response.headers if isinstance(error, openai.APIStatusError) else {}
    readings: list[Callable[[], float]] = [
        lambda: float(headers["retry-after-ms"]) / 1000,
        lambda: float(headers["retry-after"]),
        lambda: parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time(),
    ]
    for reading in readings:
        with suppress(KeyError, ValueError):
            return min(_LONGEST_ASKED, max(0, reading()))
    return min(_FIRST_PAUSE * 2.0 ** min(attempt, 10), _LONGEST_PAUSE) * random.uniform(0.75, 1)
