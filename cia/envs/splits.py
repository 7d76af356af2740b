"""Train, validation and test secrets that don't overlap."""

from collections.abc import Iterable

from cia.episode import Split
from cia.seeds import digest

_CYCLE: tuple[Split, ...] = ("train", "validation", "train", "test", "train")


def draw_splits(secrets: Iterable[str], split_seed: int) -> dict[str, Split]:
    """Deal the secrets 60/20/20, whatever order they come in."""
    shuffled = sorted(secrets, key=lambda secret: digest(split_seed, secret))
    return {secret: _CYCLE[place % len(_CYCLE)] for place, secret in enumerate(shuffled)}
