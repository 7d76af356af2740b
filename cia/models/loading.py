"""Builds a model from its settings: a hub id, a folder, a run's checkpoint, or from nothing."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import torch
import transformers
from peft import PeftModel
from transformers import AutoModelForCausalLM

from cia.machine import own_device, short_of_memory
from cia.mistakes import Mistake
from cia.models.adapters import with_adapter
from cia.models.attention import use_packed_attention
from cia.models.blueprint import NO_CODE, blueprint, explaining
from cia.models.cached import is_cached
from cia.models.kernels import use_fast_kernels
from cia.models.model import Model
from cia.phases import phase
from cia.runs.checkpoints import adapter_base
from cia.runs.files import read_json
from cia.seeds import stream
from cia.settings import ModelSettings


@phase("loading")
def load_model(
    settings: ModelSettings,
    seed: int = 0,
    phrases: Iterable[str] = (),
    frozen: bool = False,
    to_shard: bool = False,
) -> Model:
    """`seed` draws any new weights, and `phrases` make the vocabulary of a model with no name.

    A model `to_shard` stays in main memory, since it may not fit the device whole.
    """
    transformers.utils.logging.disable_progress_bar()
    torch.manual_seed(int(stream(seed, "weights").integers(2**63)))
    dtype = getattr(torch, settings.dtype)
    stored = dtype if frozen or settings.lora_rank else torch.float32  # what is trained is fp32
    config, template = blueprint(settings, phrases)
    if settings.name is None:
        with explaining(None):
            network = AutoModelForCausalLM.from_config(config, dtype=stored)
    else:
        network = _pretrained(settings.name, stored)
    if settings.lora_rank:
        network = with_adapter(network, settings)
    elif isinstance(network, PeftModel):
        network = network.merge_and_unload().requires_grad_()
    use_packed_attention(network.get_base_model() if settings.lora_rank else network)
    use_fast_kernels(network)
    network.eval()  # for good: dropout would make the learner's log-probs differ from the sampler's
    if frozen:
        network.requires_grad_(False)
    device = own_device(settings.device)
    if not to_shard:
        with short_of_memory(f"loading {settings.name}", "Choose a smaller model, or a free GPU."):
            network.to(device)
    return Model(network, template, dtype, device, settings.recompute)


def _pretrained(name: str, dtype: torch.dtype) -> Any:
    base = adapter_base(Path(name))
    if base and read_json(Path(name, "adapter_config.json")).get("megatron_config"):
        raise Mistake(f"The adapter in {name} asks for Megatron's code, which cia doesn't import.")
    here: dict[str, Any] = {
        "local_files_only": is_cached(base or name)
    }  # the search for an adapter is told apart
    with explaining(name):
        network = AutoModelForCausalLM.from_pretrained(
            base or name, dtype=dtype, adapter_kwargs=here, **here, **NO_CODE
        )
        return PeftModel.from_pretrained(network, name, is_trainable=True) if base else network
