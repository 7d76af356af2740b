"""Draws tokens from logits with each episode's own random numbers."""

import torch
from torch import Tensor

from cia.engines.base import Sampling


def draw(logits: Tensor, uniforms: Tensor, sampling: Sampling) -> tuple[Tensor, Tensor]:
    """Tokens [rows] and their log-probs [rows] before any truncation, by inverse transform."""
    log_probs = (logits / (sampling.temperature or 1)).log_softmax(dim=-1)
    top_k = sampling.top_k if sampling.temperature else 1
    if top_k or sampling.top_p < 1:
        best, ids = log_probs.topk(min(top_k or logits.shape[1], logits.shape[1]))
        probs = best.softmax(dim=-1)
        probs = probs * (probs.cumsum(dim=-1) - probs < sampling.top_p)
        tokens = ids.gather(1, _invert(probs, uniforms))
    else:
        tokens = _invert(log_probs.exp(), uniforms)
    return tokens[:, 0], log_probs.gather(1, tokens)[:, 0]


def _invert(weights: Tensor, uniforms: Tensor) -> Tensor:
    totals = weights.cumsum(dim=-1)
    # 1 − u lies in (0, 1], so the first total to reach it never belongs to a zero weight.
    found = torch.searchsorted(totals, (1 - uniforms[:, None]) * totals[:, -1:])
    return found.clamp_(max=weights.shape[1] - 1)
