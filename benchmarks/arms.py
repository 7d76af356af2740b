"""Runs each arm in its own process, so that arms take turns and each has its own peak memory."""

import gc
import multiprocessing
import os
import resource
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from math import log
from multiprocessing.connection import Connection
from time import perf_counter

import torch

from benchmarks.shape import Shape
from cia.machine import give_back_memory, keep_freed_memory
from cia.settings import ModelSettings

Figures = dict[str, float]


@dataclass(frozen=True)
class Setup:
    model: ModelSettings
    shape: Shape
    micro_batch_tokens: int = 2048
    max_episodes: int = 64
    times_beliefs: bool = True  # which takes a second rollout after each of our steps

    def micro_batch(self, tokens: int) -> int:
        """How many episodes of that length an arm with padded batches learns from at once."""
        sizes = (n for n in range(1, self.shape.episodes + 1) if self.shape.episodes % n == 0)
        return min(sizes, key=lambda size: abs(log(size * tokens / self.micro_batch_tokens)))


class Clock:
    """An arm's side of the pipe. The arm calls `start` and `stop` around each step, for ever."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe

    def start(self) -> None:
        self._pipe.send("ready")
        self._pipe.recv()
        self._started = perf_counter()

    def stop(self, turns: int, afterwards: Callable[[], Figures] = dict) -> None:
        if on_gpu := torch.cuda.is_initialized():
            torch.cuda.synchronize()
        seconds = perf_counter() - self._started
        resident = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
        peak = torch.cuda.max_memory_allocated() if on_gpu else resident
        figures = {"seconds": seconds, "turns": turns, "peak_bytes": peak} | afterwards()
        give_back_memory()
        self._pipe.send(figures)


Arm = Callable[[Setup, Clock], None]


@contextmanager
def started(arm: Arm, setup: Setup) -> Iterator[Callable[[], Figures]]:
    """Gives a function that has the arm take one step."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # or TRL reports each trainer to the hub
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("spawn").Process(target=_run, args=(arm, setup, theirs))
    process.start()
    theirs.close()

    def step() -> Figures:
        ours.send("go")
        figures = ours.recv()
        ours.recv()  # it is idle again
        return figures

    try:
        ours.recv()
        yield step
    finally:
        ours.close()
        process.join()


def _run(arm: Arm, setup: Setup, pipe: Connection) -> None:
    # cia's command line does both for itself, and the other arms gain as much from them.
    keep_freed_memory()
    gc.set_threshold(100_000)
    with suppress(EOFError):  # no more steps are wanted
        arm(setup, Clock(pipe))
