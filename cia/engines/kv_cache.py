"""Keys and values for the open histories, a row each."""

import torch
from torch import Tensor, nn


class KvCache:
    """Keys are [rows, heads, dim, columns], since the CPU would copy them to transpose a slice.

    Values are [rows, heads, columns, dim].
    """

    def __init__(self) -> None:
        self._layers: dict[nn.Module, tuple[Tensor, Tensor]] = {}
        self._rows = self._columns = 0

    def reserve(self, rows: int, columns: int) -> None:
        """Make room. It grows by half at a time, so growing costs little in all."""
        if rows <= self._rows and columns <= self._columns:
            return
        height, width = self._rows, self._columns
        self._rows = max(rows, height)
        if columns > width:
            self._columns = columns + 64 * max(columns // 128, 1)
        for layer, (keys, values) in self._layers.items():
            self._layers[layer] = grown = self._blank(keys.mT, values)
            grown[0][:height, :, :, :width], grown[1][:height, :, :width] = keys, values

    def copy(self, sources: list[int], targets: list[int], columns: int) -> None:
        if not (sources and self._layers):
            return
        device = next(iter(self._layers.values()))[0].device
        source, target = torch.tensor([sources, targets], device=device)
        for keys, values in self._layers.values():
            for store in (keys[..., :columns], values[:, :, :columns]):
                store[target] = store.index_select(0, source)

    def stores(self, layer: nn.Module, key: Tensor, value: Tensor) -> tuple[Tensor, Tensor]:
        if layer not in self._layers:
            self._layers[layer] = self._blank(key, value)
        return self._layers[layer]

    def _blank(self, key: Tensor, value: Tensor) -> tuple[Tensor, Tensor]:
        # Zeros, because a masked key still multiplies its value, and garbage may hold NaN.
        return (
            key.new_zeros(self._rows, key.shape[1], key.shape[-1], self._columns),
            value.new_zeros(self._rows, value.shape[1], self._columns, value.shape[-1]),
        )
