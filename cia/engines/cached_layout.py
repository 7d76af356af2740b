"""Attention over the KV cache, for the tokens of one forward pass."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
import torch
from torch import Tensor

from cia.engines.kv_cache import KvCache
from cia.episode import Ints
from cia.models.attention import Attention, Keys, Sight
from cia.models.tree import rounded_up

ALWAYS = 1 << 30  # the `end` of a token that every later token of its row sees
_STRIDE = 16  # keys are read in multiples of this
_WORTH_SHARING = 4096  # keys that would be read again, below which two matmuls cost more than one


@dataclass
class Feed:
    """The tokens of one forward pass. A row's tokens are together, in column order."""

    tokens: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)  # the first column that no longer sees the token
    runs: list[tuple[int, int, int]] = field(default_factory=list)  # row, first column, tokens


@dataclass(frozen=True)
class _Block:
    """Rows whose attention is one batched call."""

    rows: slice | Tensor
    lead: int  # the row from which all read their first `common` keys
    common: int
    queries: Tensor  # [rows × widest]: indices into the feed, padded
    sight: Sight

    def attend(self, attention: Attention, query: Tensor, keys: Tensor, values: Tensor) -> Tensor:
        height, widest, width = self.sight.visible.shape
        lead, common, own = self.lead, self.common, slice(self.common, width)
        shared = Keys(keys[lead, :, :, :common], values[lead, :, :common]) if common else None
        seen = Keys(self._rows_of(keys[..., own]), self._rows_of(values[:, :, own]))
        queries = query.index_select(0, self.queries).unflatten(0, (height, widest))
        return attention(queries, seen, self.sight, shared).flatten(0, 1)

    def _rows_of(self, store: Tensor) -> Tensor:
        return (
            store[self.rows] if isinstance(self.rows, slice) else store.index_select(0, self.rows)
        )


class CachedLayout:
    """Writes a feed into the cache, and lets each token attend to its own row.

    All the rows hold the same tokens in their first `common` columns.
    """

    def __init__(self, cache: KvCache, feed: Feed, common: int, device: torch.device) -> None:
        self._cache, self._device = cache, device
        rows, starts, counts = np.array(feed.runs).T
        firsts = counts.cumsum() - counts
        columns = np.arange(len(feed.tokens)) + (starts - firsts).repeat(counts)
        positions, ends = np.array(feed.positions), np.array(feed.ends)
        self.tokens, self.positions = self._tensor(np.array(feed.tokens)), self._tensor(positions)
        self._rows, self._columns = self._tensor(rows.repeat(counts)), self._tensor(columns)
        cache.reserve(rows.max() + 1, rounded_up(columns.max() + 1, _STRIDE))
        common = max(common - 1, 0) // _STRIDE * _STRIDE  # so that every row has keys of its own

        self._blocks: list[_Block] = []
        slots, used = np.empty_like(columns), 0  # where each token stands in the blocks' results
        for runs in _alike(counts):
            members, steps = rows[runs], np.arange(counts[runs].max())
            queries = firsts[runs, None] + np.minimum(steps, counts[runs, None] - 1)
            lead, span, places = members[0], members[-1] + 1 - members[0], np.arange(len(runs))
            chosen: slice | Tensor
            if span <= len(runs) * (1 + 3 / len(steps)):
                # A slice reads the cache in place, where indexing would copy it. The other rows
                # inside it compute a result that nobody reads.
                chosen, places = slice(lead, lead + span), members - lead
                queries = queries[places.searchsorted(np.arange(span))]
            else:
                chosen = self._tensor(members)
            slots[queries[places]] = used + places[:, None] * len(steps) + steps
            used += queries.size

            at = columns[queries]
            keys = np.arange(rounded_up(at.max() + 1, _STRIDE))
            key_ends = np.full((len(at), len(keys)), ALWAYS)
            key_positions = np.tile(keys, (len(at), 1))
            np.put_along_axis(key_ends, at, ends[queries], axis=1)
            np.put_along_axis(key_positions, at, positions[queries], axis=1)
            visible = (keys <= at[:, :, None]) & (at[:, :, None] < key_ends[:, None])
            sight = Sight(*map(self._tensor, (visible, positions[queries], key_positions)))
            read_once = common if (len(at) - 1) * common >= _WORTH_SHARING else 0
            self._blocks.append(
                _Block(chosen, lead, read_once, self._tensor(queries.ravel()), sight)
            )
        self._slots = self._tensor(slots)

    def attend(self, attention: Attention, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        keys, values = self._cache.stores(attention.layer, key, value)
        keys[self._rows, :, :, self._columns] = key
        values[self._rows, :, self._columns] = value
        results = [block.attend(attention, query, keys, values) for block in self._blocks]
        return torch.cat(results).index_select(0, self._slots)

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.from_numpy(array).to(self._device)


def _alike(counts: Ints) -> Iterator[Ints]:
    """Runs in groups, none of which is padded to more than thrice its tokens."""
    left = np.arange(len(counts))
    while len(left):
        wide = counts[left] * 3 > counts[left].max()
        yield left[wide]
        left = left[~wide]
