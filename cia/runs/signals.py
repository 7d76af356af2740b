"""Ctrl-C, SIGTERM and a scheduler's warning. Each stops a run at once, unless it is `held`."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import monotonic

_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGUSR1, signal.SIGUSR2)
_ECHO_SECONDS = 1  # a launcher passes on a Ctrl-C that the process has had already


class Stopped(KeyboardInterrupt):
    """As a `KeyboardInterrupt`, it passes through asyncio and through a sweep."""

    def __init__(self, number: int = signal.SIGTERM, forced: bool = False) -> None:
        super().__init__(number, forced)
        self.signal, self.forced = signal.Signals(number), forced


@dataclass
class _State:
    received: int | None = None
    at: float = 0.0
    held: bool = False


_state = _State()


def received() -> int | None:
    return _state.received


def stop_if_asked() -> None:
    """For a signal that was held, or whose exception a finaliser swallowed."""
    if _state.received and not _state.held:
        raise Stopped(_state.received)


@contextmanager
def stoppable() -> Iterator[None]:
    """Afterwards a warning goes to any handler that was there, as submitit's is, to requeue."""
    in_main = threading.current_thread() is threading.main_thread()
    earlier = {number: signal.getsignal(number) for number in _SIGNALS if in_main}
    if callable(earlier.get(signal.SIGTERM)):  # submitit sits it out, for the warning that follows
        del earlier[signal.SIGTERM]
    for number in earlier:
        signal.signal(number, _receive)
    try:
        yield
        stop_if_asked()
    except Stopped as stop:
        if callable(handler := earlier.get(stop.signal)) and stop.signal != signal.SIGINT:
            handler(stop.signal, None)
        raise
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
        _state.received = None


@contextmanager
def held(holds: bool = True) -> Iterator[None]:
    """While it holds, the weights may be half updated, and only a second Ctrl-C gets through."""
    earlier, _state.held = _state.held, holds
    try:
        stop_if_asked()
        yield
    finally:
        _state.held = earlier


def _receive(number: int, frame: object) -> None:
    again = _state.received is not None
    if again and monotonic() - _state.at < _ECHO_SECONDS:
        return
    _state.received, _state.at = number, monotonic()
    if (forced := again and number == signal.SIGINT) or not _state.held:
        raise Stopped(number, forced)
