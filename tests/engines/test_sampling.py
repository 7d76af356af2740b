import pytest
import torch

from cia.engines.base import Sampling
from cia.engines.sampling import draw

PROBS = torch.tensor([0.0, 0.1, 0.5, 0.0, 0.25, 0.15, 0.0])


@pytest.mark.parametrize(
    ("sampling", "weights"),
    [
        (Sampling(), PROBS.tolist()),
        (Sampling(temperature=0.5), (PROBS**2).tolist()),
        (Sampling(temperature=0), [0, 0, 1, 0, 0, 0, 0]),
        (Sampling(top_k=3), [0, 0, 0.5, 0, 0.25, 0.15, 0]),
        (Sampling(top_p=0.7), [0, 0, 0.5, 0, 0.25, 0, 0]),
        (Sampling(top_k=2, top_p=0.6), [0, 0, 1, 0, 0, 0, 0]),
    ],
)
def test_tokens_follow_the_distribution(sampling, weights):
    uniforms = torch.arange(2000) / 2000
    tokens, _ = draw(PROBS.log().expand(2000, -1), uniforms, sampling)
    expected = torch.tensor(weights) / sum(weights)
    torch.testing.assert_close(tokens.bincount(minlength=7) / 2000, expected, rtol=0, atol=1e-3)
    assert (expected[tokens] > 0).all()
