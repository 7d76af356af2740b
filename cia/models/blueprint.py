"""All of a model but its weights, which is enough to check that it can be run."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from huggingface_hub.errors import LocalEntryNotFoundError
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

from cia.engines.template import ChatTemplate
from cia.mistakes import Mistake
from cia.models.attention import use_packed_attention
from cia.models.cached import is_cached
from cia.models.fresh import word_tokenizer
from cia.runs.checkpoints import adapter_base
from cia.settings import ModelSettings

# A saved config can name code in its folder, or an attention kernel to fetch from the hub.
NO_CODE: dict[str, Any] = {"trust_remote_code": False, "attn_implementation": "eager"}


class Unreachable(Mistake):
    """A model that is not on this machine, with no hub to ask whether it exists."""


def count_parameters(settings: ModelSettings, phrases: Iterable[str] = ()) -> int:
    """Also refuses a model that can't be run, without fetching its weights."""
    config, _ = blueprint(settings, phrases)
    with torch.device("meta"), explaining(settings.name):
        network = AutoModelForCausalLM.from_config(config, **NO_CODE)
    use_packed_attention(network)
    return int(network.num_parameters())


def weight_gib(settings: ModelSettings) -> float:
    return count_parameters(settings) * int(getattr(torch, settings.dtype).itemsize) / 2**30


def blueprint(settings: ModelSettings, phrases: Iterable[str]) -> tuple[Any, ChatTemplate]:
    """Its transformers config, and its chat template."""
    with explaining(settings.name):
        if settings.name is not None:
            base = adapter_base(Path(settings.name)) or settings.name
            config, tokenizer = (
                kind.from_pretrained(
                    name, trust_remote_code=False, local_files_only=is_cached(name)
                )
                for kind, name in ((AutoConfig, base), (AutoTokenizer, settings.name))
            )
            return config, ChatTemplate(tokenizer)
        assert settings.architecture is not None
        words = word_tokenizer(phrases)
        size = max(len(words), int(settings.architecture.get("vocab_size", 0)))
        ids = {"vocab_size": size, "bos_token_id": None, "eos_token_id": words.eos_token_id}
        return AutoConfig.for_model(**settings.architecture | ids), ChatTemplate(words)


@contextmanager
def explaining(name: str | None) -> Iterator[None]:
    try:
        yield
    except (Mistake, MemoryError):
        raise
    except Exception as error:  # the hub, its HTTP client and each file's parser have their own
        cause = " ".join(str(error).split())[:300]
        if name is None:
            raise Mistake(f"model.architecture is not valid: {cause}") from None
        kind = Unreachable if isinstance(error.__cause__, LocalEntryNotFoundError) else Mistake
        raise kind(
            f"Can't load the model {name}. Give a run folder, or the hub id or folder of a chat "
            f"model.\n{cause}"
        ) from None
