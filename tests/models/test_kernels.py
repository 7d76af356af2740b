import weakref

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch import nn
from transformers.models.gemma3.modeling_gemma3 import Gemma3RMSNorm
from transformers.models.llama.modeling_llama import LlamaRMSNorm

from cia.engines.base import Sampling
from cia.learner import picking
from cia.models import attention, kernels
from cia.models.kernels import use_fast_kernels
from tests.engines.test_torch_engine import Uneven, UnevenUser, tasks
from tests.parts import assert_equals_plain_passes, play, tiny_model


def results(layer, states):
    """Its output, and every gradient."""
    states = states.clone().requires_grad_()
    output, trained = layer(states), [each for each in layer.parameters() if each.requires_grad]
    pull = torch.linspace(-1, 2, output.numel()).view_as(output).to(output.dtype)
    return output, *torch.autograd.grad(output, [states, *trained], pull)


@pytest.mark.parametrize("dtype, tolerance", [(torch.float32, 1e-5), (torch.bfloat16, 1e-2)])
@pytest.mark.parametrize("make", [lambda: nn.Linear(24, 40), lambda: LlamaRMSNorm(24, 0.1)])
@pytest.mark.parametrize("shape", [(1, 3, 24), (1, 600, 24), (300, 2, 24)])
@pytest.mark.parametrize("trained", [False, True])
def test_a_layer_gives_its_own_results_and_gradients(make, trained, shape, dtype, tolerance):
    torch.manual_seed(0)
    layer, states = make().to(dtype).requires_grad_(trained), (torch.randn(shape) + 1).to(dtype)
    nn.init.normal_(layer.weight)
    expected = results(layer, states)
    use_fast_kernels(layer)
    for found, plain in zip(results(layer, states), expected, strict=True):
        assert found.dtype == plain.dtype
        assert (found - plain).norm() <= tolerance * plain.norm()


def test_only_a_norm_that_computes_the_usual_formula_is_replaced():
    class ShiftedRMSNorm(LlamaRMSNorm):
        def forward(self, states):
            return super().forward(states) + states

    norms = nn.ModuleList([LlamaRMSNorm(8), ShiftedRMSNorm(8), Gemma3RMSNorm(8)])
    use_fast_kernels(norms)
    assert [type(norm).__module__ == kernels.__name__ for norm in norms] == [True, False, False]


@pytest.mark.parametrize("lora_rank", [0, 2])
def test_a_dropped_model_is_freed_without_a_sweep_for_cycles(small_env, lora_rank):
    model = tiny_model(small_env, {"lora_rank": lora_rank})
    weights = [weakref.ref(weight) for weight in model.network.parameters()]
    del model
    assert not any(weight() is not None for weight in weights)


@settings(max_examples=25)
@given(
    st.lists(st.tuples(st.integers(0, 6), st.integers(0, 4)), min_size=1, max_size=12),
    st.sampled_from([1.0, 0.7]),
    st.integers(1, 40),
)
def test_picked_log_probs_equal_a_whole_table_however_it_is_cut(picks, temperature, chunk):
    torch.manual_seed(0)
    logits, weights = (3 * torch.randn(7, 5)).requires_grad_(), torch.randn(len(picks))
    rows, targets = torch.tensor(picks).T
    plain = (logits / temperature).log_softmax(dim=-1)[rows, targets]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(picking, "_CPU_CHUNK", chunk)
        fast = picking.picked(logits, rows, targets, temperature)
        gradients = [torch.autograd.grad(each, logits, weights) for each in (fast, plain)]
    torch.testing.assert_close((fast, gradients[0]), (plain, gradients[1]))


@pytest.mark.parametrize("most_scores", [2**25, 2**12])
@pytest.mark.parametrize("max_episodes", [5, 256])
def test_a_prompt_that_is_read_once_for_all_gives_plain_results(
    tiny, monkeypatch, max_episodes, most_scores
):
    monkeypatch.setattr("cia.engines.cached_layout._WORTH_SHARING", 1)
    monkeypatch.setattr(attention, "_SCORES", most_scores)
    shared, all_times = [], attention._all_times
    monkeypatch.setattr(attention, "_all_times", lambda *x: shared.append(1) or all_times(*x))
    env, secrets = Uneven(max_turns=5), tasks("dog", "horse", "ox")
    episodes = play(
        tiny, env, secrets, 3, Sampling(5), user=UnevenUser(), max_episodes=max_episodes
    )
    assert shared and np.ptp([len(episode.turns) for episode in episodes])
    assert_equals_plain_passes(tiny, env, episodes)
