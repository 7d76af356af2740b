"""Lays out frozen weights for oneDNN once per update, where it would do so in every matmul."""

from functools import partial

import torch
from torch import nn

from cia.models.kernels import has_onednn, is_plain_linear, onednn_linear

_LARGE = 2**16  # below this many weights, setting up a kernel costs more than it saves


def prepack(network: nn.Module) -> None:
    """Call it again whenever the weights change. It does nothing but on an x86 CPU."""
    for layer in network.modules():
        if is_plain_linear(layer) and layer.weight.numel() >= _LARGE and has_onednn(layer.weight):
            packed = torch.ops.mkldnn._reorder_linear_weight(layer.weight)
            vars(layer)["forward"] = partial(onednn_linear, weight=packed, bias=layer.bias)
