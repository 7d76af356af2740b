"""Faster kernels, equal up to rounding, for two kinds of layer that nearly every model has."""

import platform
from collections.abc import Callable
from functools import cache
from typing import Any, TypeGuard

import torch
from torch import Tensor, nn

_MANY_ROWS = 512  # fewer come in too many sizes, and oneDNN compiles a kernel for each


def use_fast_kernels(network: nn.Module) -> None:
    for layer in network.modules():
        if is_plain_linear(layer) and has_onednn(layer.weight):
            replace_forward(layer, _linear)
        elif _is_plain_rms_norm(layer):
            replace_forward(layer, _rms_norm)


def replace_forward(layer: nn.Module, forward: Callable[..., Tensor]) -> None:
    """By a subclass. A bound method would be a cycle, which keeps a dropped model in memory."""
    base: type = type(layer)
    layer.__class__ = _subclass(base, forward)


@cache
def _subclass(base: type, forward: Callable[..., Tensor]) -> type:
    return type(base.__name__, (base,), {"forward": forward, "__module__": __name__})


def is_plain_linear(layer: nn.Module) -> TypeGuard[nn.Linear]:
    return type(layer).forward in (nn.Linear.forward, _linear)


def has_onednn(weight: Tensor) -> bool:
    x86 = weight.is_cpu and platform.machine() == "x86_64" and torch.backends.mkldnn.is_available()
    return x86 and (weight.dtype == torch.float32 or torch.ops.mkldnn._is_mkldnn_bf16_supported())


def onednn_linear(states: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    result: Tensor = torch.ops.mkldnn._linear_pointwise.default(
        states, weight, bias, "none", [], ""
    )
    return result


def _linear(layer: nn.Linear, states: Tensor) -> Tensor:
    """torch gives fp32 matmuls to MKL, which on AMD's CPUs runs at half of oneDNN's speed."""
    fp32 = states.is_cpu and states.dtype == torch.float32 and not torch.is_autocast_enabled("cpu")
    if fp32 and states.numel() >= _MANY_ROWS * layer.in_features:
        result: Tensor = _OneDnnLinear.apply(states, layer.weight, layer.bias)
        return result
    return nn.functional.linear(states, layer.weight, layer.bias)


class _OneDnnLinear(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, states: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
        ctx.save_for_backward(states if weight.requires_grad else None, weight)
        return onednn_linear(states, weight, bias)

    @staticmethod
    def backward(ctx: Any, *given: Tensor) -> tuple[Tensor | None, ...]:
        (states, weight), rows = ctx.saved_tensors, given[0].flatten(0, -2)
        of_states, of_weight, of_bias = ctx.needs_input_grad
        return (
            onednn_linear(given[0], weight.T) if of_states else None,
            rows.T @ states.flatten(0, -2) if of_weight else None,
            rows.sum(dim=0) if of_bias else None,
        )


@torch.no_grad()
def _is_plain_rms_norm(layer: Any) -> bool:
    """Each architecture has a class of its own, and some of them compute something else."""
    if not (type(layer).__name__.endswith("RMSNorm") and hasattr(layer, "variance_epsilon")):
        return False
    weight = layer.weight
    if list(dict(layer.named_parameters())) != ["weight"] or weight.ndim != 1:
        return False
    probe = torch.linspace(-1, 3, len(weight), device=weight.device)[None]
    return torch.allclose(layer(probe), _rms_norm(layer, probe), rtol=1e-3, atol=1e-5)


def _rms_norm(layer: Any, states: Tensor) -> Tensor:
    weight, epsilon = layer.weight, layer.variance_epsilon
    rounds = weight.requires_grad and states.dtype != torch.float32  # as it adds up that gradient
    if states.is_cpu and states.requires_grad and not rounds:
        result: Tensor = _RmsNorm.apply(states, weight, epsilon)
        return result
    arguments = states, weight.shape, weight.to(states.dtype), epsilon
    if torch.is_autocast_enabled("cuda"):  # which would widen its input and its result
        with torch.autocast("cuda", enabled=False):
            return nn.functional.rms_norm(*arguments)
    return nn.functional.rms_norm(*arguments)


class _RmsNorm(torch.autograd.Function):
    """The CPU has no fused backward for it, but has one for layer norm, which differs by a term."""

    @staticmethod
    def forward(ctx: Any, states: Tensor, weight: Tensor, epsilon: float) -> Tensor:
        wide, weight = states.to(torch.float32, copy=True), weight.float()
        lengths = torch.linalg.vector_norm(wide, dim=-1, keepdim=True)
        scales = (lengths.square() / len(weight) + epsilon).rsqrt()
        ctx.save_for_backward(states, weight, scales)
        return wide.mul_(scales).mul_(weight).to(states.dtype)

    @staticmethod
    def backward(ctx: Any, *given: Tensor) -> tuple[Tensor | None, ...]:
        (states, weight, scales), gradient = ctx.saved_tensors, given[0].contiguous()
        means, wanted = torch.zeros_like(scales), [True, ctx.needs_input_grad[1], False]
        of_states, of_weight, _ = torch.ops.aten.native_layer_norm_backward(
            gradient, states, weight.shape, means, scales, weight, None, wanted
        )
        # Layer norm also takes each row's mean out of the gradient.
        taken = (gradient @ weight.to(gradient.dtype))[..., None] * scales / len(weight)
        return of_states.add_(taken.to(states.dtype)), of_weight, None
