"""Block-sparse attention over a prefix tree."""

from functools import cache

import numpy as np
import torch
from torch import Tensor

from cia.episode import Ints
from cia.models.attention import Attention, Keys, Sight
from cia.models.tree import Tree, rounded_up

_BLOCK = 64  # queries to a block: fewer gather each key more often, more waste masked products


class TreeLayout:
    """Cuts a tree's depth-first order into blocks of queries.

    A node's ancestors lie in its own block, or are ancestors of that block's first node. So a block
    needs only one path's keys besides its own, however many episodes the tree holds. Blocks that
    need about as many keys make a band, which is one batched call.
    """

    def __init__(self, tree: Tree, device: torch.device) -> None:
        def tensor(array: np.ndarray) -> Tensor:
            return torch.from_numpy(array).to(device)

        queries = filled(np.arange(len(tree.tokens))).reshape(-1, _BLOCK)
        seen = [np.flatnonzero(tree.ends[: first + _BLOCK] > first) for first in queries[:, 0]]
        widths = np.array([rounded_up(len(nodes), _BLOCK) for nodes in seen])
        order = widths.argsort(kind="stable")
        self._order, self._back = tensor(order), tensor(order.argsort())
        self._sights: list[Sight] = []
        bands: list[Ints] = []  # each [blocks, keys]
        for width in np.unique(widths):
            (blocks,) = (widths == width).nonzero()
            keys, ends = np.zeros((2, len(blocks), width), dtype=np.int64)  # nothing sees padding
            for row, nodes in enumerate(seen[block] for block in blocks):
                keys[row, : len(nodes)], ends[row, : len(nodes)] = nodes, tree.ends[nodes]
            at = queries[blocks]
            visible = (keys[:, None] <= at[:, :, None]) & (at[:, :, None] < ends[:, None])
            self._sights.append(Sight(*map(tensor, (visible, tree.depths[at], tree.depths[keys]))))
            bands.append(keys)
        self._shapes = [band.shape for band in bands]

        @cache
        def by_head(heads: int) -> Tensor:
            """Indices into [tokens × heads], so that keys are gathered as matmuls read them."""
            indices = (band[:, None] * heads + np.arange(heads)[:, None] for band in bands)
            return tensor(np.concatenate([each.ravel() for each in indices]))

        self._by_head = by_head

    def attend(self, attention: Attention, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        queries = query.unflatten(0, (-1, _BLOCK)).index_select(0, self._order)
        bands = queries.split([blocks for blocks, _ in self._shapes])
        seen = map(Keys, (keys.mT for keys in self._banded(key)), self._banded(value))
        results = torch.cat(list(map(attention, bands, seen, self._sights)))
        return results.index_select(0, self._back).flatten(0, 1)

    def _banded(self, states: Tensor) -> list[Tensor]:
        """From [tokens, heads, dim] to [blocks, heads, keys, dim] for each band."""
        _, heads, dim = states.shape
        # Unlike `states[index]`, its backward pass adds up in a fixed order on the CPU.
        gathered = states.flatten(0, 1).index_select(0, self._by_head(heads))
        parts = gathered.split([blocks * heads * keys for blocks, keys in self._shapes])
        shapes = ((blocks, heads, keys, dim) for blocks, keys in self._shapes)
        return list(map(Tensor.view, parts, shapes))


def filled(values: Ints) -> Ints:
    """Repeat the last value up to a whole block."""
    return np.pad(values, (0, rounded_up(len(values), _BLOCK) - len(values)), mode="edge")
