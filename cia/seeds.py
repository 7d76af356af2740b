"""Random streams named by what they are for, so none depends on what was drawn before it."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
Seed = tuple[str | int, ...]


def digest(*parts: object) -> str:
    """A hash of plain values that is the same in every process."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def stream(*seed: str | int) -> np.random.Generator:
    return np.random.default_rng(int(digest(*seed), 16))


def draw_index(weights: NDArray[np.float64], rng: np.random.Generator) -> int:
    """In proportion to the weights, so never one of weight zero."""
    totals = weights.cumsum()
    return int(totals.searchsorted(rng.random() * totals[-1], side="right"))


def batch(items: Sequence[T], size: int, step: int, seed: Seed) -> list[T]:
    """The items of a step (from 1), in passes over `items` that are each shuffled afresh."""
    places = [divmod(n, len(items)) for n in range((step - 1) * size, step * size)]
    epochs = {epoch for epoch, _ in places}
    orders = {epoch: stream(*seed, "epoch", epoch).permutation(len(items)) for epoch in epochs}
    return [items[orders[epoch][place]] for epoch, place in places]
