import numpy as np
import pytest
import torch

from cia.engines.base import Sampling
from cia.learner.examples import reinforced
from cia.learner.losses import ClippedPolicyGradient, likelihood
from cia.learner.optimizers import Muon
from cia.learner.packing import Example, Pack, micro_batches
from cia.learner.update import Learner
from cia.mistakes import Mistake
from cia.seeds import stream
from cia.settings import OptimizerSettings
from tests.engines.test_torch_engine import Uneven, tasks
from tests.parts import perturbed, plain_twin, play

TEMPERATURE = 0.8


def sampled_examples(model, turns=3):
    sampling = Sampling(8, TEMPERATURE)
    episodes = play(model, Uneven(max_turns=turns), tasks("dog", "São Paulo"), 3, sampling)
    rng = stream("advantages")
    return [reinforced(e, rng.normal(size=len(e.turns)), model.template, True) for e in episodes]


def take_gradient(network):
    gradient = torch.cat([w.grad.flatten() for w in network.parameters() if w.requires_grad])
    network.zero_grad()
    return gradient


def packed_gradient(model, examples, loss, budget):
    learner = Learner(model, OptimizerSettings(1e-3, micro_batch_tokens=budget))
    figures = learner.accumulate(examples, loss, sum(len(each.targets) for each in examples))
    return take_gradient(model.network), figures


def padded_gradient(model, examples, reference=None, kl=0.0):
    """The textbook way: a padded batch, stock attention, every logit, and the formula in full."""
    width = max(len(each.tokens) for each in examples)
    ids = torch.tensor(np.stack([np.pad(e.tokens, (0, width - len(e.tokens))) for e in examples]))
    mask = torch.arange(width) < torch.tensor([len(each.tokens) for each in examples])[:, None]

    def log_probs(network):
        logits = network(input_ids=ids, attention_mask=mask).logits / TEMPERATURE
        rows = zip(logits.log_softmax(-1), examples, strict=True)
        return torch.cat([row[each.positions, each.targets] for row, each in rows])

    network = plain_twin(model)
    new = log_probs(network)
    old = torch.tensor(np.concatenate([each.sampled for each in examples]))
    advantages = torch.tensor(np.concatenate([each.weights for each in examples]))
    ratio = (new - old).exp()
    loss = -torch.minimum(ratio * advantages, ratio.clamp(0.8, 1.28) * advantages)
    if reference is not None:
        drift = log_probs(reference).detach() - new
        loss = loss + kl * (drift.exp() - drift - 1)
    loss.mean().backward()
    return take_gradient(network)


def distance(gradient, expected):
    return ((gradient - expected).norm() / expected.norm()).item()


@pytest.fixture(scope="module")
def smollm2_examples(smollm2):
    return sampled_examples(smollm2)


def test_smollm2s_sampler_and_learner_agree(smollm2, smollm2_examples):
    pack = Pack(smollm2_examples, smollm2.device)
    with torch.no_grad():
        log_probs = pack.log_probs(smollm2.network, TEMPERATURE)
    torch.testing.assert_close(log_probs, pack.sampled, rtol=0, atol=1e-4)


def test_smollm2s_packed_gradient_equals_the_padded_one(smollm2, smollm2_examples):
    loss = ClippedPolicyGradient(TEMPERATURE)
    gradient, _ = packed_gradient(smollm2, smollm2_examples, loss, 2048)
    assert distance(gradient, padded_gradient(smollm2, smollm2_examples)) < 1e-4


@pytest.mark.parametrize("budget", [1, 300, 10_000])
def test_clipping_and_kl_equal_the_formula_however_the_batch_is_split(tiny, budget):
    examples = sampled_examples(tiny, turns=8)
    frozen, reference = tiny.frozen_copy(), plain_twin(tiny)
    loss = ClippedPolicyGradient(TEMPERATURE, kl=0.3, reference=frozen)
    gradient, figures = packed_gradient(perturbed(tiny), examples, loss, budget)
    assert 0 < figures["clipped"] < 1 and figures["kl"] > 0 and figures["sampler_gap"] > 0.05
    assert distance(gradient, padded_gradient(tiny, examples, reference, 0.3)) < 1e-4


def test_micro_batches_count_a_shared_prefix_once():
    def example(last):
        return Example(np.array([*range(10), last, 0]), *np.array([[10], [0]]), np.ones(1))

    assert [len(batch) for batch in micro_batches([example(n) for n in range(7)], 14)] == [4, 3]


def test_a_gradient_that_is_not_finite_never_reaches_the_weights(tiny):
    before = [weight.clone() for weight in tiny.network.parameters()]
    example = Example(np.arange(3), np.arange(2), np.arange(1, 3), np.array([1, np.nan]))
    with pytest.raises(Mistake, match="not finite"):
        Learner(tiny, OptimizerSettings(1e-3)).update([example], likelihood, 2)
    assert all(map(torch.equal, before, tiny.network.parameters()))


def test_muon_follows_torchs_up_to_its_bfloat16_rounding():
    torch.manual_seed(0)
    shapes = [(16, 48), (48, 16), (16, 48)]
    ours, theirs = ([torch.zeros(s, requires_grad=True) for s in shapes] for _ in range(2))
    optimizers = Muon(ours, {"lr": 0.1, "momentum": 0.95}), torch.optim.Muon(theirs, 0.1, 0)
    for _ in range(3):
        for one, other in zip(ours, theirs, strict=True):
            one.grad = torch.randn_like(one)
            other.grad = one.grad.clone()
        for optimizer in optimizers:
            optimizer.step()
    assert all(distance(one, other) < 0.03 for one, other in zip(ours, theirs, strict=True))
