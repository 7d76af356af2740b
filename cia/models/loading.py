"""Builds a model from its settings: a hub id, a folder, a run's checkpoint, or from nothing."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
import transformers
from huggingface_hub.errors import StrictDataclassError
from peft import PeftModel
from safetensors import SafetensorError
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

from cia.engines.template import ChatTemplate
from cia.mistakes import Mistake
from cia.models.adapters import with_adapter
from cia.models.attention import use_packed_attention
from cia.models.fresh import word_tokenizer
from cia.models.model import Model
from cia.runs.checkpoints import adapter_base
from cia.seeds import stream
from cia.settings import ModelSettings


def load_model(settings: ModelSettings, seed: int = 0, phrases: Iterable[str] = ()) -> Model:
    """`seed` draws any new weights, and `phrases` make the vocabulary of a model with no name."""
    transformers.utils.logging.disable_progress_bar()
    torch.manual_seed(int(stream(seed, "weights").integers(2**63)))
    dtype = getattr(torch, settings.dtype)
    stored = dtype if settings.lora_rank else torch.float32  # an adapter's base is never trained
    config, template = _blueprint(settings, phrases)
    if settings.name is None:
        network = AutoModelForCausalLM.from_config(config, dtype=stored)
    else:
        network = _pretrained(settings.name, stored)
    if settings.lora_rank:
        network = with_adapter(network, settings)
    elif isinstance(network, PeftModel):
        network = network.merge_and_unload().requires_grad_()
    use_packed_attention(network.get_base_model() if settings.lora_rank else network)
    # Always in eval mode: dropout would make the learner's log-probs differ from the sampler's.
    return Model(network.to(settings.device).eval(), template, dtype)


def count_parameters(settings: ModelSettings, phrases: Iterable[str] = ()) -> int:
    """Also refuses a model that can't be run, without fetching its weights."""
    config, _ = _blueprint(settings, phrases)
    with torch.device("meta"), _explaining(settings.name):
        network = AutoModelForCausalLM.from_config(config, trust_remote_code=False)
    use_packed_attention(network)
    return int(network.num_parameters())


def _blueprint(settings: ModelSettings, phrases: Iterable[str]) -> tuple[Any, ChatTemplate]:
    """All of a model but its weights."""
    with _explaining(settings.name):
        if settings.name is not None:
            base = adapter_base(Path(settings.name)) or settings.name
            config = AutoConfig.from_pretrained(base, trust_remote_code=False)
            tokenizer = AutoTokenizer.from_pretrained(settings.name, trust_remote_code=False)
            return config, ChatTemplate(tokenizer)
        assert settings.architecture is not None
        words = word_tokenizer(phrases)
        ids = {"vocab_size": len(words), "bos_token_id": None, "eos_token_id": words.eos_token_id}
        return AutoConfig.for_model(**settings.architecture | ids), ChatTemplate(words)


def _pretrained(name: str, dtype: torch.dtype) -> Any:
    base = adapter_base(Path(name))
    with _explaining(name):
        network = AutoModelForCausalLM.from_pretrained(
            base or name, dtype=dtype, trust_remote_code=False
        )
        return PeftModel.from_pretrained(network, name, is_trainable=True) if base else network


@contextmanager
def _explaining(name: str | None) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, StrictDataclassError, SafetensorError) as error:
        cause = " ".join(str(error).split())[:300]
        if name is None:
            raise Mistake(f"model.architecture is not valid: {cause}") from None
        raise Mistake(
            f"Can't load the model {name}. Give a run folder, or the hub id or folder of a chat "
            f"model.\n{cause}"
        ) from None
