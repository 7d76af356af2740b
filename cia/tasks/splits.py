"""Train, validation and test tasks that don't overlap."""

from collections.abc import Callable, Sequence
from itertools import cycle

from cia.episode import Split, Task
from cia.seeds import digest

Splits = dict[Split, list[Task]]
USUAL: tuple[Split, ...] = ("train", "validation", "train", "test", "train")  # 60/20/20


def draw_splits(
    tasks: Sequence[Task],
    split_seed: int,
    by: Callable[[Task], str] = lambda task: task.id,
    shares: Sequence[Split] = USUAL,
) -> Splits:
    """Deal the tasks out, whatever order they come in. Those alike `by` stay together."""
    keys = list(map(by, tasks))
    shuffled = sorted(set(keys), key=lambda key: digest(split_seed, key))
    dealt = dict(zip(shuffled, cycle(shares)))
    splits: Splits = {"train": [], "validation": [], "test": []}
    for task, key in zip(tasks, keys, strict=True):
        splits[dealt[key]].append(task)
    return splits
