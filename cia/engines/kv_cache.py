"""Keys and values for the open histories, a row each, and attention over them."""

from dataclasses import dataclass, field

import numpy as np
import torch
from torch import Tensor, nn

from cia.episode import Ints
from cia.models.attention import Attention, Sight

ALWAYS = 1 << 30  # the `end` of a token that every later token of its row sees


class KvCache:
    def __init__(self) -> None:
        self._layers: dict[nn.Module, list[Tensor]] = {}  # keys, values [rows, heads, columns, dim]
        self._rows = self._columns = 0

    def reserve(self, rows: int, columns: int) -> None:
        """Make room. It grows by half at a time, so growing costs little in all."""
        if rows <= self._rows and columns <= self._columns:
            return
        self._rows = max(rows, self._rows)
        if columns > self._columns:
            self._columns = columns + max(columns // 2, 64)
        for stores in self._layers.values():
            for at, old in enumerate(stores):
                stores[at] = self._blank(old)
                stores[at][: old.shape[0], :, : old.shape[2]] = old

    def copy(self, sources: list[int], targets: list[int], columns: int) -> None:
        if not sources:
            return
        source, target = torch.tensor(sources), torch.tensor(targets)
        for stores in self._layers.values():
            for store in stores:
                store[target, :, :columns] = store[source, :, :columns]

    def stores(self, layer: nn.Module, key: Tensor, value: Tensor) -> list[Tensor]:
        if layer not in self._layers:
            self._layers[layer] = [self._blank(key), self._blank(value)]
        return self._layers[layer]

    def _blank(self, like: Tensor) -> Tensor:
        # Zeros, because a masked key still multiplies its value, and garbage may hold NaN.
        return like.new_zeros(self._rows, like.shape[1], self._columns, like.shape[-1])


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
    queries: Tensor  # [rows, widest]: indices into the feed, padded
    sight: Sight


class CachedLayout:
    """Writes a feed into the cache, and lets each token attend to its own row."""

    def __init__(self, cache: KvCache, feed: Feed, device: torch.device) -> None:
        self._cache, self._device = cache, device
        rows, starts, counts = np.array(feed.runs).T
        firsts = counts.cumsum() - counts
        run = np.arange(len(rows)).repeat(counts)  # [tokens]
        offsets = np.arange(len(run)) - firsts[run]
        columns = starts[run] + offsets
        positions = np.array(feed.positions)
        self.tokens, self.positions = self._tensor(np.array(feed.tokens)), self._tensor(positions)
        self._rows, self._columns = self._tensor(rows[run]), self._tensor(columns)

        height, width = rows.max() + 1, columns.max() + 1
        cache.reserve(height, width)
        key_ends = np.full((height, width), ALWAYS)
        key_positions = np.tile(np.arange(width), (height, 1))
        key_ends[rows[run], columns], key_positions[rows[run], columns] = feed.ends, positions

        def block(cached: slice | Ints, queries: Ints) -> _Block:
            at = columns[queries][:, :, None]
            keys = at.max() + 1
            visible = (np.arange(keys) <= at) & (at < key_ends[cached, None, :keys])
            arrays = visible, positions[queries], key_positions[cached, :keys]
            chosen = cached if isinstance(cached, slice) else self._tensor(cached)
            return _Block(chosen, self._tensor(queries), Sight(*map(self._tensor, arrays)))

        self._blocks: list[_Block] = []
        slots = np.empty_like(run)  # where each token's result stands among the blocks' results
        single, used = counts == 1, 0
        if single.any():
            # Most rows decode one token. A slice reads their cache in place, where indexing would
            # copy it; the other rows inside the slice compute a result that nobody reads.
            used = rows[single].max() + 1
            queries = np.full((used, 1), firsts[single][0])
            queries[rows[single], 0] = firsts[single]
            self._blocks.append(block(slice(used), queries))
            slots[firsts[single]] = rows[single]
        if (wide := ~single).any():
            steps = np.minimum(np.arange(counts.max()), counts[wide, None] - 1)
            self._blocks.append(block(rows[wide], firsts[wide, None] + steps))
            places = used + (wide.cumsum() - 1)[run] * counts.max() + offsets
            slots[wide[run]] = places[wide[run]]
        self._slots = self._tensor(slots)

    def attend(self, attention: Attention, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        keys, values = self._cache.stores(attention.layer, key, value)
        keys[self._rows, :, self._columns] = key
        values[self._rows, :, self._columns] = value
        results = []
        for block in self._blocks:
            seen = block.rows, slice(None), slice(block.sight.visible.shape[-1])
            result = attention(query[block.queries], keys[seen], values[seen], block.sight)
            results.append(result.flatten(0, 1))
        return torch.cat(results)[self._slots]

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.from_numpy(array).to(self._device)
