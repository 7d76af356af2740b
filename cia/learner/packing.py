"""Packs examples into micro-batches in which each distinct prefix stands once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import torch
from torch import Tensor, nn

from cia.engines.base import Continuation
from cia.episode import Floats, Ints
from cia.learner.picking import picked
from cia.learner.tree_layout import TreeLayout, filled
from cia.models.attention import packed_logits
from cia.models.tree import grow, shared_length, tree_order


@dataclass(frozen=True)
class Example:
    """A sequence, and the next tokens that the loss reads along it.

    A position may have several targets, which is how a distribution is taught.
    """

    tokens: Ints  # [length]
    positions: Ints  # [targets]: the token that each target would follow
    targets: Ints  # [targets]
    weights: Floats  # [targets]: advantages, or a target's share of the likelihood
    sampled: Floats | None = None  # [targets]: the sampler's log-probs
    labels: Floats | None = None  # [targets]: what a head should give

    @classmethod
    def continuing(cls, history: Ints, continuation: Continuation) -> Self:
        """With a target at each of the continuation's scored tokens."""
        tokens = np.concatenate([history, continuation.ids])
        at = np.arange(len(history) + continuation.scored_from, len(tokens))
        return cls(tokens, at - 1, tokens[at], np.ones(len(at)))

    @property
    def needed(self) -> Ints:
        """The tokens that some target depends on."""
        return self.tokens[: self.positions.max() + 1]


def micro_batches(examples: Sequence[Example], budget: int) -> Iterator[list[Example]]:
    """Batches of at most `budget` distinct tokens. A longer example gets a batch of its own."""
    batch: list[Example] = []
    size = 0
    for example, new in _in_tree_order(examples):
        size += new
        if size > budget and batch:
            yield batch
            batch, size = [], len(example.needed)
        batch.append(example)
    if batch:
        yield batch


def dealt(examples: Sequence[Example], shares: int) -> list[list[Example]]:
    """Shares of about as many distinct tokens each, which keep shared prefixes together."""
    if shares == 1:
        return [list(examples)]
    hands: list[list[Example]] = [[] for _ in range(shares)]
    ordered = list(_in_tree_order(examples))
    total, before = sum(new for _, new in ordered), 0
    for example, new in ordered:
        hands[min((2 * before + new) * shares // (2 * total), shares - 1)].append(example)
        before += new
    return hands


def _in_tree_order(examples: Sequence[Example]) -> Iterator[tuple[Example, int]]:
    """Each with the number of tokens that it adds to those before it."""
    sequences = [example.needed for example in examples]
    previous = np.empty(0, dtype=np.int64)
    for index in tree_order(sequences):
        sequence = sequences[index]
        yield examples[index], len(sequence) - shared_length(previous, sequence)
        previous = sequence


class Pack:
    """One micro-batch on the device, with its examples' targets end to end."""

    def __init__(self, examples: list[Example], device: torch.device) -> None:
        def tensor(*arrays: np.ndarray) -> Tensor:
            joined = torch.from_numpy(np.concatenate(arrays))
            return joined.to(device, torch.float32 if joined.is_floating_point() else None)

        tree = grow([example.needed for example in examples])
        nodes = [path[e.positions] for e, path in zip(examples, tree.paths, strict=True)]
        keep, rows = np.unique(np.concatenate(nodes), return_inverse=True)
        self._inputs = tensor(filled(tree.tokens)), tensor(filled(tree.depths))
        self._layout = TreeLayout(tree, device)
        self._keep, self._rows = tensor(filled(keep)), tensor(rows)
        self._targets = tensor(*(example.targets for example in examples))
        self.weights = tensor(*(example.weights for example in examples))
        sampled = [example.sampled for example in examples if example.sampled is not None]
        self.sampled = tensor(*sampled) if sampled else None
        labels = [example.labels for example in examples if example.labels is not None]
        self.labels = tensor(*labels) if labels else None

    def outputs(self, network: nn.Module) -> Tensor:
        """A headed model's number at every target: [targets]."""
        outputs = packed_logits(network, *self._inputs, self._layout, self._keep)
        return outputs[:, 0].index_select(0, self._rows)

    def log_probs(self, network: nn.Module, temperature: float = 1.0) -> Tensor:
        """Of every target: [targets]."""
        logits = packed_logits(network, *self._inputs, self._layout, self._keep)
        return picked(logits, self._rows, self._targets, temperature)
