"""Lays out frozen weights for oneDNN once per update, where it would do so in every matmul."""

from functools import partial

import torch
from torch import nn

from cia.models.kernels import has_onednn, onednn_linear

_WORTH_PACKING = 2**16  # below this many weights, setting up a kernel costs more than it saves


def prepack(network: nn.Module) -> None:
    """Call it again whenever the weights change. It does nothing but on an x86 CPU."""
    for layer in network.modules():
        if type(layer) is not nn.Linear or layer.weight.numel() < _WORTH_PACKING:
            continue
        if has_onednn(layer.weight):
            packed = torch.ops.mkldnn._reorder_linear_weight(layer.weight)
            vars(layer)["forward"] = partial(onednn_linear, weight=packed, bias=layer.bias)
