"""Log-probabilities of a few targets, without a whole table of them in fp32."""

from collections.abc import Iterator
from typing import Any

import torch
from torch import Tensor

_CPU_CHUNK, _GPU_CHUNK = 2**20, 2**26  # logits at a time: on the CPU, few enough to stay in cache


def picked(logits: Tensor, rows: Tensor, targets: Tensor, temperature: float) -> Tensor:
    """`log_softmax(logits / temperature)[rows, targets]`, in fp32."""
    log_probs: Tensor = _Picked.apply(logits, rows, targets, temperature)
    return log_probs


class _Picked(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, logits: Tensor, rows: Tensor, targets: Tensor, temperature: float
    ) -> Tensor:
        ctx.save_for_backward(logits, rows, targets)
        ctx.temperature = temperature
        totals = torch.cat([part.logsumexp(dim=-1) for _, part in _chunks(logits, temperature)])
        return logits[rows, targets].float() / temperature - totals[rows]

    @staticmethod
    def backward(ctx: Any, *given: Tensor) -> tuple[Tensor, None, None, None]:
        (logits, rows, targets), weights = ctx.saved_tensors, given[0] / ctx.temperature
        by_row = weights.new_zeros(len(logits)).index_add_(0, rows, weights)
        gradient = torch.empty_like(logits)
        for at, part in _chunks(logits, ctx.temperature):
            chunk = part.softmax(dim=-1).mul_(-by_row[at, None])
            # Before rounding, since a likely target's two terms nearly cancel.
            places = (rows - at.start).clamp(0, len(chunk) - 1) * chunk.shape[1] + targets
            inside = (at.start <= rows) & (rows < at.stop)
            chunk.view(-1).index_add_(0, places, weights * inside)
            gradient[at] = chunk
        return gradient, None, None, None


def _chunks(logits: Tensor, temperature: float) -> Iterator[tuple[slice, Tensor]]:
    size = max((_CPU_CHUNK if logits.is_cpu else _GPU_CHUNK) // logits.shape[1], 1)
    for at in (slice(start, start + size) for start in range(0, len(logits), size)):
        yield at, logits[at].float() if temperature == 1 else logits[at].float() / temperature
