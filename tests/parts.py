"""Small real models, and the slow, obvious twins of the fast paths."""

import asyncio
import copy
from contextlib import nullcontext
from types import MappingProxyType

import numpy as np
import pytest
import torch

from cia.engines.base import Sampling
from cia.engines.torch_engine import TorchEngine
from cia.envs.twenty_q import TwentyQuestions
from cia.envs.world import Move
from cia.episode import Beliefs, Episode, Ruling, Speech, Task, Turn
from cia.models import kernels
from cia.models.loading import load_model
from cia.policies import ModelPolicy
from cia.rewards.delta_belief import DeltaBelief
from cia.rewards.reward import Channel, Reward
from cia.rollout import Rollout
from cia.scorers.beliefs import OwnBelief
from cia.settings import ModelSettings

SMOLLM2 = "HuggingFaceTB/SmolLM2-135M-Instruct"
NEEDS_GPU = pytest.mark.skipif(not torch.cuda.is_available(), reason="torch finds no CUDA GPU")
DEVICES = ["cpu", pytest.param("cuda", marks=NEEDS_GPU)]
DELTA_BELIEF = Reward({"delta_belief": Channel(DeltaBelief(), 0.1)})
TINY = {
    "model_type": "llama",
    "num_hidden_layers": 2,
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 8,
    "max_position_embeddings": 512,
    "initializer_range": 0.3,  # large, so that a token seen by mistake shows in the logits
    "pad_token_id": None,
}


class Unquoted(TwentyQuestions):
    """Many of its questions have the form of its guess."""

    PROMPTS = MappingProxyType({**TwentyQuestions.PROMPTS, "guess": "Is it {{ secret }}?"})

    def questions(self, setting):
        return [each for each in super().questions(setting) if not self.named(each)]


def tiny_model(env, settings=None, **architecture):
    settings = ModelSettings(architecture=TINY | architecture, **(settings or {}))
    return load_model(settings, phrases=env.phrases())


def perturbed(model, size=0.02):
    generator = torch.Generator().manual_seed(0)
    with torch.no_grad():
        for weight in model.network.parameters():
            if weight.requires_grad:
                weight += size * torch.randn(weight.shape, generator=generator).to(weight.device)
    return model


def plain_twin(model):
    """The same weights on transformers' own attention, and with every layer's own forward."""
    network = copy.deepcopy(model.network)
    network.set_attn_implementation("eager")
    for layer in network.modules():
        while type(layer).__module__ == kernels.__name__:
            layer.__class__ = type(layer).__base__
    return network


@torch.no_grad()
def plain_log_probs(network, ids, temperature=1.0):
    """Of every token but the first, from one ordinary pass."""
    tokens = torch.tensor([ids], device=network.device)
    log_probs = (network(input_ids=tokens).logits[0, :-1].float() / temperature).log_softmax(-1)
    return log_probs.gather(1, tokens[0, 1:, None])[:, 0].cpu().numpy()


def plain_score(network, history, continuation):
    log_probs = plain_log_probs(network, [*history, *continuation.ids])
    return log_probs[len(history) + continuation.scored_from - 1 :].sum()


def play(model, env, tasks, samples=2, sampling=None, seed=0, user=None, **engine):
    policy = ModelPolicy(TorchEngine(model, **engine), sampling or Sampling(max_tokens=6))
    groups = Rollout(env, policy, OwnBelief(), user)(tasks, samples, (seed,))
    return [episode for group in groups for episode in group]


def assert_equals_plain_passes(model, env, episodes, temperature=1.0, tolerance=1e-4):
    """Each sampled log-prob, and each belief with a pass of its own over the whole history."""
    network = plain_twin(model)
    for episode in episodes:
        plain = plain_log_probs(network, episode.tokens, temperature)
        turns = [turn.speech.sampled for turn in episode.turns]
        for turn in turns:
            expected = plain[turn.start - 1 : turn.start - 1 + len(turn.ids)]
            np.testing.assert_allclose(turn.log_probs, expected, rtol=0, atol=tolerance)
        ends = [turn.start for turn in turns] + [len(episode.tokens)] * (not episode.won)
        guess = model.template.guess(*env.guess(episode.task.secret))
        beliefs = [plain_score(network, episode.tokens[:end], guess) for end in ends]
        fast = episode.beliefs.log_p_secret[: len(ends)]
        np.testing.assert_allclose(fast, beliefs, rtol=0, atol=tolerance)


def assert_no_episode_waits(engine):
    """One user says nothing until every other episode has ended."""
    ended = []

    class AnyQuestion(TwentyQuestions):
        def move(self, speech, setting):
            return Move("question")

    class User:
        def __init__(self, slow=False):
            self.slow = slow

        def seat(self, env, task, rng):
            return nullcontext(User(task == tasks[0]))

        async def reply(self, said):
            async with asyncio.timeout(120):
                while self.slow and len(ended) < len(tasks) - 1:
                    await asyncio.sleep(0.01)
            return "No"

    env = AnyQuestion(max_turns=2, things=20, facts=10)
    tasks = env.split("train")[:5]
    Rollout(env, ModelPolicy(engine, Sampling(2)), OwnBelief(), User())(
        tasks, 1, (0,), ended.append
    )
    assert len(ended) == 5 and ended[-1].task == tasks[0]


def recorded(log_beliefs, won=False, invalid=(), repeated=()):
    """An episode that has only what a reward reads."""
    turns = [
        Turn(Speech(""), Ruling(invalid=at in invalid, repeated=at in repeated), "")
        for at in range(len(log_beliefs) - 1)
    ]
    stop = "won" if won else "out_of_turns"
    return Episode(
        Task("", ""), [], turns, stop, beliefs=Beliefs(np.array(log_beliefs, float), won)
    )
