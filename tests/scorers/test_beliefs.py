import numpy as np
import pytest
from scipy.special import log_softmax

from cia.engines.base import History, Sampling
from cia.engines.packed_scorer import PackedScorer
from cia.engines.torch_engine import TorchEngine
from cia.envs.murder_mystery import MurderMystery
from cia.policies import ModelPolicy, ScriptedPolicy
from cia.rollout import Rollout, together
from cia.scorers.beliefs import ExactBelief, OwnBelief
from cia.scorers.user_model import SeatedUserModel
from tests.parts import plain_score, plain_twin, tiny_model


def played(model, env, belief, tasks=2):
    policy = ModelPolicy(TorchEngine(model), Sampling(4))
    return [e for (e,) in Rollout(env, policy, belief)(env.split("train")[:tasks], 1, (0,))]


@pytest.mark.parametrize("room", [None, 3], ids=["at once", "a few branches to a pass"])
def test_the_distribution_equals_a_plain_pass_for_each_candidate(
    tiny, small_env, monkeypatch, room
):
    alone = played(tiny, small_env, OwnBelief())
    if room:
        for name in (
            "requests.MOST_BRANCHES",
            "torch_engine.MOST_BRANCHES",
            "torch_engine._BRANCH_TOKENS",
        ):
            monkeypatch.setattr(f"cia.engines.{name}", room)
    network, names = plain_twin(tiny), small_env.candidates(None)
    guesses = tiny.template.rivals(small_env.guesses(names))
    for episode, twin in zip(played(tiny, small_env, OwnBelief(True)), alone, strict=True):
        beliefs = episode.beliefs
        assert episode.tokens == twin.tokens and names[beliefs.secret] == episode.task.secret
        np.testing.assert_allclose(beliefs.log_p_secret, twin.beliefs.log_p_secret, atol=1e-4)
        for turn, log_p in zip(episode.turns, beliefs.log_p, strict=False):
            history = episode.tokens[: turn.speech.sampled.start]
            plain = log_softmax([plain_score(network, history, each) for each in guesses])
            np.testing.assert_allclose(log_p, plain, atol=1e-4)


def test_hundreds_of_candidates_share_the_history_on_either_scorer(env):
    model, fed = tiny_model(env), []
    history, guesses = [5, 6, 7] * 100, model.template.rivals(env.guesses(env.candidates(None)))
    engine = TorchEngine(model)
    engine._network.model.embed_tokens.register_forward_hook(
        lambda _, ids, __: fed.append(ids[0].numel())
    )

    async def scores(scorer):
        return await scorer.score(History(history), guesses)

    cached, packed = (together([scores(each)])[0] for each in (engine, PackedScorer(model)))
    np.testing.assert_allclose(cached, packed, atol=1e-4)
    assert len(guesses) > 400 and sum(fed) < len(history) + len(guesses)


def test_a_name_that_begins_another_is_a_rival_of_its_own(smollm2, small_env):
    names = ("dog", "dog house", "Émile", "cat")
    rivals = smollm2.template.rivals(small_env.guesses(names))
    for one in rivals:
        assert [other.ids[: len(one.ids)] == one.ids for other in rivals].count(True) == 1
    assert rivals[-1] == smollm2.template.guess(*small_env.guess("cat"))


def test_candidates_are_the_suspects_of_the_case_and_a_replay_gives_the_same_posterior():
    env = MurderMystery(max_turns=5)
    rollout = Rollout(env, ScriptedPolicy(env, "teacher"), ExactBelief())
    for (episode,) in rollout(env.split("train")[:20], 1, (0,)):
        assert np.exp(episode.beliefs.log_p[0]) == pytest.approx([0.2] * 5)
        replayed, alone = together(ExactBelief(x).replay(env, episode) for x in (True, False))
        np.testing.assert_allclose(alone.log_p_secret, replayed.log_p_secret, atol=1e-12)
        np.testing.assert_array_equal(replayed.log_p, episode.beliefs.log_p)


def test_a_user_model_is_not_credited_with_the_certainty_of_a_win(tiny, small_env):
    rollout = Rollout(small_env, ScriptedPolicy(small_env, "oracle"))
    episodes = [e for (e,) in rollout(small_env.split("train"), 1, (0,))]
    SeatedUserModel(small_env, TorchEngine(tiny))(episodes)
    won = [episode for episode in episodes if episode.won]
    assert won and all(episode.beliefs.log_p_secret[-1] == 0 for episode in won)
    assert all(episode.marks["user_model/confidence"][-1] < 1 for episode in won)
    for episode in episodes:
        assert np.exp(episode.beliefs.log_p).sum(axis=1) == pytest.approx(
            [1] * (len(episode.turns) + 1)
        )
