"""A model that can be trained, saved, and copied for sampling."""

import copy
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from peft import PeftModel
from peft.helpers import disable_input_dtype_casting
from torch import nn

from cia.engines.template import ChatTemplate
from cia.models.adapters import merge_into


@dataclass(frozen=True)
class Model:
    """What is trained is kept in fp32; `dtype` is what the forward pass computes in."""

    network: Any  # a transformers causal LM, or a peft model around one
    template: ChatTemplate
    dtype: torch.dtype

    @property
    def device(self) -> torch.device:
        return torch.device(self.network.device)

    @property
    def context(self) -> int:
        return int(self.network.config.get_text_config().max_position_embeddings)

    @contextmanager
    def computing(self) -> Iterator[None]:
        """Forward passes in `dtype`."""
        lower = self.dtype != torch.float32
        # peft would copy each adapter's input up to fp32, only for autocast to copy it back down.
        with (
            torch.autocast(self.device.type, self.dtype, enabled=lower),
            disable_input_dtype_casting(self.network, active=lower),
        ):
            yield

    def frozen_copy(self) -> nn.Module:
        """The current weights in `dtype`, with any adapter merged in."""
        frozen = copy.deepcopy(self.network)
        if isinstance(frozen, PeftModel):
            frozen = frozen.unload()
        for weight in frozen.parameters():  # not `to`, which would round the rotary frequencies
            weight.data = weight.data.to(self.dtype)
        copy_weights(self.network, frozen)
        assert isinstance(frozen, nn.Module)
        return frozen.requires_grad_(False)

    def save(self, folder: Path) -> None:
        """The adapter if there is one, or else all the weights, as transformers loads them."""
        if isinstance(self.network, PeftModel):
            # Left to itself, peft asks the hub whether the vocabulary has changed.
            self.network.save_pretrained(str(folder), save_embedding_layers=False)
        else:
            self.network.save_pretrained(folder)
        self.template.tokenizer.save_pretrained(folder)


@torch.no_grad()
def copy_weights(trained: nn.Module, frozen: nn.Module) -> None:
    """Bring a frozen copy up to date."""
    if isinstance(trained, PeftModel):
        merge_into(trained, frozen)
    else:
        for target, source in zip(frozen.parameters(), trained.parameters(), strict=True):
            target.copy_(source)
