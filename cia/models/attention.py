"""Runs a transformers model on one row of packed tokens, whatever sequences they belong to.

Every layer but attention treats tokens one by one, so it needs no padding. Attention is handed to
a `Layout`, which knows what each token may see: the engine's reads a KV cache, and the learner's
reads a tree.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import torch
from torch import Tensor, nn
from transformers import AttentionInterface, PreTrainedModel

from cia.mistakes import Mistake

PACKED = "cia_packed"
_MANY = 64  # queries to a block, from which a GPU's fused kernel has full tiles
_SCORES = 2**25  # the most that are held at once, where no gradient keeps them
_UNSUPPORTED_ARGUMENTS = ("position_bias", "indices", "block_indices", "s_aux", "sinks")


@dataclass
class Sight:
    """Which keys each query sees, for a batch of blocks of queries."""

    visible: Tensor  # [blocks, queries, keys]
    query_positions: Tensor  # [blocks, queries]
    key_positions: Tensor  # [blocks, keys]

    def __post_init__(self) -> None:
        self._masks: dict[object, Tensor] = {}

    def mask(self, window: int | None, groups: int, dtype: torch.dtype) -> Tensor:
        """The additive mask [blocks, 1, queries × groups, keys], built once for all layers."""
        if (kind := (window, groups, dtype)) not in self._masks:
            visible = self.visible
            if window is not None:
                distance = self.query_positions[:, :, None] - self.key_positions[:, None]
                visible = visible & (distance < window)
            mask = torch.zeros_like(visible, dtype=dtype)
            mask.masked_fill_(~visible, torch.finfo(dtype).min)
            self._masks[kind] = mask.repeat_interleave(groups, dim=1)[:, None]
        return self._masks[kind]


class Keys(NamedTuple):
    keys: Tensor  # [blocks, kv heads, dim, keys], with no first axis where all blocks share them
    values: Tensor  # [blocks, kv heads, keys, dim]

    def after(self, common: "Keys") -> "Keys":
        keys, values = (each.expand(len(self.keys), -1, -1, -1) for each in common)
        return Keys(torch.cat([keys, self.keys], dim=3), torch.cat([values, self.values], dim=2))


@dataclass(frozen=True)
class Attention:
    """One layer's attention."""

    layer: nn.Module
    scale: float
    window: int | None
    softcap: float | None

    def __call__(
        self, query: Tensor, own: Keys, sight: Sight, common: Keys | None = None
    ) -> Tensor:
        """Of query [blocks, queries, heads, dim]. `common` keys stand before each block's `own`."""
        blocks, queries, heads, dim = query.shape
        kv_heads = own.keys.shape[1]
        # The heads that share a key become extra queries, so each key is read once, not copied.
        query = query.view(blocks, queries, kv_heads, -1, dim).transpose(1, 2).flatten(2, 3)
        mask = sight.mask(self.window, heads // kv_heads, query.dtype)
        if self.softcap is None and (self._has_biased_keys or (query.is_cuda and queries >= _MANY)):
            keys, values = own.after(common) if common else own
            out = nn.functional.scaled_dot_product_attention(
                query, keys.mT.contiguous(), values, mask, scale=self.scale
            )
        elif (at_once := max(_SCORES // (blocks * kv_heads * mask.shape[-1]), 1)) >= mask.shape[2]:
            out = self._by_matmuls(query, own, mask, common)
        else:
            parts = zip(query.split(at_once, dim=2), mask.split(at_once, dim=2), strict=True)
            out = torch.cat([self._by_matmuls(q, own, m, common) for q, m in parts], dim=2)
        out = out.view(blocks, kv_heads, queries, -1, out.shape[-1])
        return out.transpose(1, 2).flatten(2, 3)

    @property
    def _has_biased_keys(self) -> bool:
        """As Qwen2 has. Scores are then large, and need the fused kernel's fp32."""
        return getattr(getattr(self.layer, "k_proj", None), "bias", None) is not None

    def _by_matmuls(self, query: Tensor, own: Keys, mask: Tensor, common: Keys | None) -> Tensor:
        """On the CPU, two to four times as fast as torch's fused kernel."""
        query = query * self.scale
        scores = query @ own.keys
        if common:
            scores = torch.cat([_all_times(query, common.keys), scores], dim=-1)
        if self.softcap is not None:
            scores = torch.tanh(scores / self.softcap) * self.softcap
        weights = scores.add_(mask).softmax(dim=-1, dtype=scores.dtype)
        if not common:
            return weights @ own.values
        start = common.keys.shape[-1]
        return (weights[..., start:] @ own.values).add_(
            _all_times(weights[..., :start], common.values)
        )


def _all_times(blocks: Tensor, matrices: Tensor) -> Tensor:
    """As one matmul for each head, which reads its matrix once."""
    return torch.einsum("bhqi,hij->bhqj", blocks, matrices)


class Layout(Protocol):
    def attend(self, attention: Attention, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        """Each argument and the result are [tokens, heads, dim]."""


def packed_logits(
    network: nn.Module, tokens: Tensor, positions: Tensor, layout: Layout, keep: Tensor
) -> Tensor:
    """The logits [kept, vocabulary] that follow the tokens at the indices `keep`."""
    output = network(
        input_ids=tokens[None],
        position_ids=positions[None],
        logits_to_keep=keep,
        use_cache=False,
        layout=layout,
    )
    logits: Tensor = output.logits.squeeze(0)
    return logits


def use_packed_attention(network: PreTrainedModel) -> None:
    """Switch a model over, or refuse one whose layers would mix up packed sequences."""
    config = network.config.get_text_config()
    kinds = set(getattr(config, "layer_types", None) or ()) - {
        "full_attention",
        "sliding_attention",
    }
    if any(isinstance(module, nn.Conv1d) for module in network.modules()):
        kinds.add("convolutions")  # as state-space layers do, even where no layer type says so
    if kinds or not network.is_backend_compatible():
        raise _unsupported(config.model_type, ", ".join(sorted(kinds)) or "its own kind of layers")
    network.set_attn_implementation(PACKED)
    torch.backends.cuda.enable_cudnn_sdp(False)  # it builds a plan for each shape, and few recur


def _unsupported(architecture: str, cause: str) -> Mistake:
    return Mistake(
        f"{architecture} uses {cause}, which can't run on packed episodes. Choose a model built "
        "from full or sliding-window attention alone, such as Qwen3, Llama, Gemma or SmolLM2."
    )


def _attend(
    layer: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: None,
    *,
    layout: Layout,
    scaling: float | None = None,
    sliding_window: int | None = None,
    softcap: float | None = None,
    **others: Any,
) -> tuple[Tensor, None]:
    for name in _UNSUPPORTED_ARGUMENTS:
        if others.get(name) is not None:
            raise _unsupported(type(layer).__name__, f"attention with {name}")
    attention = Attention(layer, scaling or query.shape[-1] ** -0.5, sliding_window, softcap)
    # Under autocast, the rotary embedding leaves queries and keys in fp32.
    states = (each.squeeze(0).transpose(0, 1).to(value.dtype) for each in (query, key, value))
    return layout.attend(attention, *states)[None], None


AttentionInterface.register(PACKED, _attend)
