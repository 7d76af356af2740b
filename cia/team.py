"""The processes of one run, as `accelerate launch` starts them.

All of them follow the same recipe on the same data. They share out the two costly parts, episodes
and micro-batches, and the first process alone writes files and speaks to the user.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar

from cia.mistakes import Mistake

T = TypeVar("T")
_PATIENCE = timedelta(hours=2)  # the others wait while the first downloads, or trains a warm start


@dataclass(frozen=True)
class Team:
    rank: int = 0
    size: int = 1
    local_rank: int = 0  # among those on this machine
    local_size: int = 1
    shards: bool = False  # FSDP: each holds a part of the weights, where otherwise each holds all
    # Objects go over gloo. NCCL waits by spinning on the GPU, and doesn't notice a peer's death.
    group: Any = None

    @property
    def leads(self) -> bool:
        return self.rank == 0

    def share(self, items: Sequence[T]) -> Sequence[T]:
        """This process's stretch of them."""
        start, end = (len(items) * rank // self.size for rank in (self.rank, self.rank + 1))
        return items[start:end]

    def gather(self, value: T) -> list[T]:
        """Each process's value, by rank. All must call it, from their main threads."""
        if self.size == 1:
            return [value]
        import torch

        values = [value] * self.size
        with _together():
            torch.distributed.all_gather_object(values, value, self.group)
        return values

    def agree(self, value: T) -> T:
        """The first process's value."""
        return self.gather(value)[0]

    def wait(self) -> None:
        self.gather(None)

    def part(self) -> None:
        """A process that exits while gloo's thread still holds a tensor aborts. This has none."""
        if self.size > 1:
            import torch

            with _together():
                torch.distributed.barrier(self.group)


@contextmanager
def _together() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        raise Mistake(f"Another process of this run has stopped: {str(error)[:200]}") from None


ALONE = Team()


def launched_as_team() -> bool:
    return "LOCAL_RANK" in os.environ and int(os.environ.get("WORLD_SIZE", 1)) > 1


def processes_here() -> int:
    return int(os.environ["LOCAL_WORLD_SIZE"]) if launched_as_team() else 1


def join_team(device: str) -> Team:
    """Also makes this process's own GPU the current one."""
    if not launched_as_team():
        return ALONE
    import torch
    from accelerate import PartialState
    from accelerate.utils import parse_flag_from_env

    here = processes_here()
    if device == "cuda" and here > (gpus := torch.cuda.device_count()):
        raise Mistake(f"{here} processes need a GPU each, and there are {gpus}. Start fewer.")
    state = PartialState(cpu=device == "cpu", timeout=_PATIENCE)
    # Left as accelerate sets it, transformers would load weights in the first process alone.
    os.environ["FSDP_CPU_RAM_EFFICIENT_LOADING"] = "false"
    shards = parse_flag_from_env("ACCELERATE_USE_FSDP")
    group = torch.distributed.new_group(backend="gloo", timeout=_PATIENCE)
    places = state.process_index, state.num_processes, state.local_process_index, here
    return Team(*places, shards, group)
