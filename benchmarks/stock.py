"""The model as transformers and peft give it, for the arms that have none of cia's kernels."""

from typing import Any

import torch
import transformers
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM

from cia.engines.template import ChatTemplate
from cia.envs.twenty_q import TwentyQuestions
from cia.models.blueprint import blueprint
from cia.settings import ModelSettings


def stock_model(settings: ModelSettings) -> tuple[Any, ChatTemplate]:
    """Its adapter is in the model's dtype too, which is the fastest for peft."""
    transformers.utils.logging.disable_progress_bar()
    config, template = blueprint(settings, TwentyQuestions().phrases())
    dtype = getattr(torch, settings.dtype)
    if settings.name:
        network = AutoModelForCausalLM.from_pretrained(settings.name, dtype=dtype)
    else:
        with torch.device(settings.device):
            network = AutoModelForCausalLM.from_config(config, dtype=dtype)
    lora = LoraConfig(task_type="CAUSAL_LM", r=settings.lora_rank, target_modules="all-linear")
    adapted = get_peft_model(network, lora, autocast_adapter_dtype=False)
    return adapted.to(settings.device), template
