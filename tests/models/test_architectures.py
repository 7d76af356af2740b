import numpy as np
import pytest
import torch
from peft import LoraConfig, get_peft_model

from cia.learner.examples import reinforced
from cia.learner.packing import Pack
from cia.mistakes import Mistake
from cia.models.adapters import with_adapter
from cia.models.attention import Attention, Keys, Sight
from cia.settings import ModelSettings
from tests.parts import DEVICES, assert_equals_plain_passes, perturbed, play, tiny_model

WINDOW = {"sliding_window": 7}
MIXED = WINDOW | {"layer_types": ["sliding_attention", "full_attention"]}
ARCHITECTURES = {
    "llama": {},
    "qwen2": {},
    "qwen3": {},
    "mistral": WINDOW,
    "phi3": WINDOW,
    "gemma2": MIXED | {"attn_logit_softcapping": 2.0},
    "gemma3_text": MIXED,
    "gpt2": {},
    "qwen3_moe": {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 16},
}


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("lora_rank", [0, 2])
@pytest.mark.parametrize("model_type", ARCHITECTURES)
@pytest.mark.filterwarnings("ignore:fan_in_fan_out")
def test_the_engine_and_the_learner_equal_plain_passes(
    small_env, monkeypatch, model_type, lora_rank, device
):
    if lora_rank:  # half of the cases also take the paths of large batches
        monkeypatch.setattr("cia.engines.cached_layout._WORTH_SHARING", 1)
        monkeypatch.setattr("cia.models.attention._SCORES", 2**11)
    settings = {"lora_rank": lora_rank, "device": device}
    model = tiny_model(small_env, settings, model_type=model_type, **ARCHITECTURES[model_type])
    episodes = play(perturbed(model), small_env, small_env.split("train")[:2])
    assert_equals_plain_passes(model, small_env, episodes, tolerance=2e-4)

    examples = [reinforced(e, np.ones(len(e.turns)), model.template, False) for e in episodes]
    pack = Pack(examples, model.device)
    torch.testing.assert_close(pack.log_probs(model.network), pack.sampled, rtol=0, atol=2e-4)


@torch.no_grad()
def test_keys_with_a_large_bias_lose_nothing_to_bfloat16_scores(small_env):
    layer = tiny_model(small_env, model_type="qwen2").network.model.layers[0].self_attn
    query, key, value = torch.randn(3, 1, 16, 1, 8).bfloat16()
    query[..., 0], key[..., 0] = 30, 30
    sight = Sight(torch.ones(1, 16, 16, dtype=torch.bool), torch.empty(0), torch.empty(0))

    def attended(dtype):
        seen = Keys(key.permute(0, 2, 3, 1).to(dtype), value.transpose(1, 2).to(dtype))
        return Attention(layer, 0.35, None, None)(query.to(dtype), seen, sight).float()

    torch.testing.assert_close(attended(torch.bfloat16), attended(torch.float32), rtol=0, atol=0.03)


def test_layers_that_would_mix_up_packed_episodes_are_refused(small_env):
    with pytest.raises(Mistake, match="lfm2 uses conv"):
        tiny_model(small_env, model_type="lfm2", layer_types=["conv", "full_attention"])


@pytest.mark.parametrize(
    "extra",
    [
        {"use_dora": True},
        {"alora_invocation_tokens": [1], "task_type": "CAUSAL_LM"},
        {"modules_to_save": ["norm"]},
    ],
)
def test_an_adapter_that_the_sampler_cannot_follow_is_refused(tiny, extra):
    adapted = get_peft_model(tiny.network, LoraConfig(target_modules=["q_proj"], **extra))
    with pytest.raises(Mistake, match="more than LoRA"):
        with_adapter(adapted, ModelSettings("theirs", lora_rank=8, lora_alpha=8))


def test_a_bfloat16_copy_keeps_exact_positions_and_fp32_trained_weights(small_env):
    for lora_rank in (0, 2):
        model = tiny_model(small_env, {"dtype": "bfloat16", "lora_rank": lora_rank})
        frozen = model.frozen_copy()
        assert {weight.dtype for weight in frozen.parameters()} == {torch.bfloat16}
        assert frozen.model.rotary_emb.inv_freq.dtype == torch.float32
        assert {w.dtype for w in model.network.parameters() if w.requires_grad} == {torch.float32}
