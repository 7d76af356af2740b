"""Lays out a sampler's weights for oneDNN once per update, where it would do so in every matmul."""

import platform
from functools import partial

import torch
from torch import Tensor, nn

_WORTH_PACKING = 2**16  # below this many weights, setting up a kernel costs more than it saves


def prepack(network: nn.Module) -> None:
    """Call it again whenever the weights change. It does nothing but on an x86 CPU."""
    weight = next(network.parameters())
    usable = (
        weight.is_cpu and platform.machine() == "x86_64" and torch.backends.mkldnn.is_available()
    )
    if not usable or (
        weight.dtype == torch.bfloat16 and not torch.ops.mkldnn._is_mkldnn_bf16_supported()
    ):
        return
    for layer in network.modules():
        if type(layer) is nn.Linear and layer.weight.numel() >= _WORTH_PACKING:
            packed = torch.ops.mkldnn._reorder_linear_weight(layer.weight)
            layer.forward = partial(_linear, packed, layer.bias)  # type: ignore[method-assign]


def _linear(packed: Tensor, bias: Tensor | None, states: Tensor) -> Tensor:
    result: Tensor = torch.ops.mkldnn._linear_pointwise.default(
        states, packed, bias, "none", [], ""
    )
    return result
