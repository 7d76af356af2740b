"""Where a run's time goes. A phase inside another is named by its path, as `rollout/model` is."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import perf_counter

Seconds = defaultdict[str, float]

# Coroutines inherit it. An overlapped rollout's thread doesn't, and only the wait for it counts.
_ledgers: ContextVar[tuple[tuple[Seconds, str], ...]] = ContextVar("ledgers", default=())


@contextmanager
def timed(seconds: Seconds) -> Iterator[Seconds]:
    """Add up the phases that begin inside this block."""
    token = _ledgers.set((*_ledgers.get(), (seconds, "")))
    try:
        yield seconds
    finally:
        _ledgers.reset(token)


@contextmanager
def phase(name: str) -> Iterator[None]:
    ledgers, started = _ledgers.get(), perf_counter()
    token = _ledgers.set(tuple((seconds, f"{path}{name}/") for seconds, path in ledgers))
    try:
        yield
    finally:
        _ledgers.reset(token)
        for seconds, path in ledgers:
            seconds[path + name] += perf_counter() - started
