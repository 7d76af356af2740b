"""LoRA adapters, through peft."""

from typing import Any

import torch
from peft import LoraConfig, PeftModel, get_peft_model
from peft.tuners import lora
from torch import Tensor, nn
from transformers.pytorch_utils import Conv1D

from cia.mistakes import Mistake
from cia.models.kernels import replace_forward
from cia.models.sharding import whole
from cia.settings import ModelSettings


def with_adapter(network: Any, settings: ModelSettings) -> Any:
    """A new adapter, unless the model came with one, which then goes on training."""
    rank, alpha = settings.lora_rank, settings.lora_alpha
    if not isinstance(network, PeftModel):
        # Named one by one, because "all-linear" also takes in a mixture's fused experts.
        targets = [
            name
            for name, layer in network.named_modules()
            if isinstance(layer, nn.Linear | Conv1D)
            and layer is not network.get_output_embeddings()
        ]
        shape: dict[str, Any] = {"r": rank, "lora_alpha": alpha, "target_modules": targets}
        network = get_peft_model(network, LoraConfig(task_type="CAUSAL_LM", **shape))
    merged = {
        weight
        for layer in _plain_layers(network).values()
        for weight in (*layer.lora_A.parameters(), *layer.lora_B.parameters())
    }
    trained = {weight for weight in network.parameters() if weight.requires_grad}
    if trained != merged:
        raise Mistake(
            f"The adapter of {settings.name} is more than LoRA on linear layers, so the sampler "
            "can't follow it. Set model.lora_rank=0 to merge it and use all the weights."
        )
    saved = network.active_peft_config
    if (saved.r, saved.lora_alpha) != (rank, alpha):
        raise Mistake(
            f"The adapter in {settings.name} has model.lora_rank={saved.r} and model.lora_alpha="
            f"{saved.lora_alpha}. Set those, or model.lora_rank=0 to train all the weights."
        )
    for layer in _plain_layers(network).values():
        replace_forward(layer, _adapted)
    return network


def _adapted(layer: Any, states: Tensor) -> Tensor:
    """The adapter's last matmul adds its own result, where peft passes over it twice more."""
    adapter, rows = layer.active_adapter[0], states.flatten(0, -2)
    low = layer.lora_A[adapter](rows) * layer.scaling[adapter]
    up = layer.lora_B[adapter].weight.to(low.dtype)
    result: Tensor = layer.base_layer(rows).addmm_(low, up.T).unflatten(0, states.shape[:-1])
    return result


def adapted_weights(network: nn.Module) -> list[Tensor]:
    """The base's weights that an adapter adds to."""
    return [layer.weight for layer in network.modules() if isinstance(layer, lora.Linear)]


@torch.no_grad()
def merge_into(adapted: PeftModel, frozen: nn.Module) -> None:
    """Write base plus adapter into a copy of the base, rounding once and leaving the base as is."""
    adapter = adapted.active_adapter
    for name, layer in _plain_layers(adapted).items():
        delta = whole(layer.lora_B[adapter].weight) @ whole(layer.lora_A[adapter].weight)
        delta = (delta.T if layer.fan_in_fan_out else delta).mul_(layer.scaling[adapter])
        frozen.get_parameter(f"{name}.weight").copy_(delta.add_(whole(layer.weight)))


def _plain_layers(adapted: PeftModel) -> dict[str, lora.Linear]:
    return {
        name: layer
        for name, layer in adapted.get_base_model().named_modules()
        if isinstance(layer, lora.Linear)
        and not (layer.lora_variant or any(layer.lora_bias.values()))
    }
