import numpy as np

from benchmarks.naive import NaiveTrainer
from benchmarks.shape import CoinUser, FixedQuestions, Shape
from benchmarks.step import measure
from cia.engines.base import Sampling
from cia.models.loading import load_model
from cia.rewards.reward import Reward
from cia.settings import ModelSettings
from tests.parts import SMOLLM2, play

SHAPE = Shape("tiny", prompt_tokens=48, tasks=2, samples=2, turns=2, turn_tokens=3)


def test_both_arms_work_through_the_same_tokens_and_beliefs(smollm2, monkeypatch):
    monkeypatch.setattr(smollm2.template, "stops", frozenset())
    env = FixedQuestions(SHAPE, smollm2.template)
    tasks = env.split("train")[:2]
    episodes = play(smollm2, env, tasks, 1, Sampling(SHAPE.turn_tokens), user=CoinUser())

    naive = NaiveTrainer(load_model(ModelSettings(SMOLLM2, lora_rank=4)), env, Reward(), SHAPE)
    naive.network.load_state_dict(smollm2.network.state_dict())
    beliefs = naive._beliefs(naive._tensor([episode.tokens for episode in episodes]), tasks)
    np.testing.assert_allclose(beliefs, [e.beliefs.log_p_secret[-1] for e in episodes], atol=1e-3)

    result = measure(ModelSettings(SMOLLM2, lora_rank=4), SHAPE, repeats=1)
    assert result["tokens"] == SHAPE.episodes * len(episodes[0].tokens)
    assert result["seconds"].keys() == {"ours", "naive"}
