"""LoRA adapters, through peft."""

from typing import Any

import torch
from peft import LoraConfig, PeftModel, get_peft_model
from peft.tuners import lora
from torch import nn
from transformers.pytorch_utils import Conv1D

from cia.mistakes import Mistake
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
    return network


@torch.no_grad()
def merge_into(adapted: PeftModel, frozen: nn.Module) -> None:
    """Write base plus adapter into a copy of the base, rounding once and leaving the base as is."""
    for name, layer in _plain_layers(adapted).items():
        delta = layer.get_delta_weight(adapted.active_adapter)
        frozen.get_parameter(f"{name}.weight").copy_(delta.add_(layer.weight))


def _plain_layers(adapted: PeftModel) -> dict[str, lora.Linear]:
    return {
        name: layer
        for name, layer in adapted.get_base_model().named_modules()
        if isinstance(layer, lora.Linear) and not any(layer.lora_bias.values())
    }
