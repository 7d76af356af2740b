import asyncio
from contextlib import nullcontext

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cia.engines.base import Continuation, History, Sampling
from cia.engines.torch_engine import TorchEngine
from cia.envs.twenty_q import TwentyQuestions
from cia.envs.world import Move
from cia.episode import Task
from cia.mistakes import Mistake
from cia.policies import ModelPolicy
from cia.rollout import Rollout, together
from cia.scorers.beliefs import OwnBelief
from cia.seeds import stream
from tests.parts import (
    assert_equals_plain_passes,
    assert_no_episode_waits,
    perturbed,
    plain_log_probs,
    plain_score,
    plain_twin,
    play,
    tiny_model,
)


class Uneven(TwentyQuestions):
    """Any secret, a briefing of its own for each, and replies and games of uneven length."""

    def briefing(self, task):
        system, opening = super().briefing(task)
        return [system, opening | {"content": f"It has {len(task.secret)} letters."}]

    def move(self, speech, setting):
        return Move("claim")


class UnevenUser:
    def __init__(self, rng=None):
        self.rng = rng

    def seat(self, env, task, rng):
        return nullcontext(UnevenUser(rng))

    async def judge(self, said):
        return self.rng.random() < 0.2

    async def reply(self, said):
        for _ in range(self.rng.integers(3)):
            await asyncio.sleep(0)
        return ["No", "Yes", "It depends on whom you ask"][self.rng.integers(3)]


def tasks(*secrets):
    return [Task(secret, secret) for secret in secrets]


def test_smollm2s_beliefs_and_log_probs_equal_a_plain_pass_per_turn(smollm2):
    env, secrets = Uneven(max_turns=3), ["dog", "São Paulo", "Fire Extinguisher"]
    guesses = [smollm2.template.guess(*env.guess(secret)) for secret in secrets]
    assert [len(guess.ids) - guess.scored_from > 1 for guess in guesses] == [False, True, True]
    episodes = play(
        smollm2, env, tasks(*secrets), sampling=Sampling(8, temperature=0.7), user=UnevenUser()
    )
    assert_equals_plain_passes(smollm2, env, episodes, temperature=0.7)


@pytest.mark.parametrize("max_episodes", [1, 3, 256])
def test_waves_and_ended_episodes_leave_the_others_untouched(tiny, max_episodes):
    env = Uneven(max_turns=9)
    episodes = play(
        tiny,
        env,
        tasks("dog", "cat", "horse", "ox"),
        3,
        user=UnevenUser(),
        max_episodes=max_episodes,
    )
    assert len({len(episode.turns) for episode in episodes}) > 2
    assert_equals_plain_passes(tiny, env, episodes)


@pytest.fixture(scope="module")
def shared(small_env):
    model = tiny_model(small_env)
    return TorchEngine(model, max_episodes=3), plain_twin(model)


ids = st.lists(st.integers(0, 2), min_size=1, max_size=5)


@settings(max_examples=30)
@given(st.lists(st.tuples(ids, st.lists(ids, min_size=1, max_size=4), ids), min_size=1, max_size=5))
def test_any_histories_and_branches_score_as_plain_passes_do(shared, cases):
    engine, network = shared

    async def check(prompt, candidates, more):
        history = History(list(prompt))
        branches = tuple(Continuation(tuple(each), len(each) // 2) for each in candidates)
        for addition in ([], [], more):
            history.ids += addition
            asked = [engine.score(history, branches), engine.score(history, branches[::-1])]
            expected = [plain_score(network, history.ids, branch) for branch in branches]
            np.testing.assert_allclose(await asked[0], expected, rtol=0, atol=1e-4)
            np.testing.assert_allclose(await asked[1], expected[::-1], rtol=0, atol=1e-4)
        engine.release(history)

    together(check(*case) for case in cases)


def test_a_prompt_is_copied_only_once_it_has_been_computed(shared, monkeypatch):
    monkeypatch.setattr("cia.engines.torch_engine._BRANCH_TOKENS", 1)  # so that seated rows wait
    engine, network = shared[0].twin(), shared[1]
    engine._rows._limit, branch = 8, Continuation((4, 5))

    async def score(prompt):
        scores = await engine.score(History(prompt), (branch,))
        np.testing.assert_allclose(scores, [plain_score(network, prompt, branch)], atol=1e-4)

    together(map(score, [[1, 2, 3], [1, 2, 3], [1, 7, 8, 9], [1, 7, 8, 9]]))


def test_each_token_is_computed_once_and_beliefs_take_no_pass_of_their_own(tiny, small_env):
    engine, fed = TorchEngine(tiny), []
    engine._network.get_input_embeddings().register_forward_hook(
        lambda _, inputs, __: fed.append(inputs[0].numel())
    )

    def run(belief):
        fed.clear()
        rollout = Rollout(small_env, ModelPolicy(engine, Sampling(6)), belief)
        groups = rollout(small_env.split("train")[:4], 4, (0,))
        return [episode for group in groups for episode in group], len(fed), sum(fed)

    episodes, passes, tokens = run(None)
    prompt = episodes[0].turns[0].speech.sampled.start
    assert tokens <= prompt + sum(len(episode.tokens) - prompt for episode in episodes)
    assert run(OwnBelief())[1] == passes + 1  # the one more is for the belief after the last reply


def test_a_slow_user_holds_up_no_other_episode(tiny):
    assert_no_episode_waits(TorchEngine(tiny, max_episodes=3))


def test_the_same_seed_gives_the_same_episodes_and_samples_differ(tiny, small_env):
    def tokens(seed):
        return [e.tokens for e in play(tiny, small_env, small_env.split("train")[:2], 4, seed=seed)]

    assert tokens(0) == tokens(0)
    assert len({tuple(each) for each in tokens(0) + tokens(1)}) == 16


def test_the_policy_never_sees_the_secret(tiny, small_env):
    """Scoring one secret or another, or none, leaves what it says exactly as it was."""
    engine = TorchEngine(tiny)

    async def say(secret):
        with ModelPolicy(engine, Sampling(8)).join(
            small_env.briefing(Task("", "")), stream(0)
        ) as player:
            for _ in range(3):
                asked = [player.consider([small_env.guess(secret)])] if secret else []
                await asyncio.gather(player.speak(), *asked)
                player.hear("No")
            return player.history.ids

    first, second, blind = together(map(say, ["dog", "a long name", None]))
    assert first == second == blind


@pytest.mark.parametrize("lora_rank", [0, 2])
def test_new_weights_reach_the_sampler(small_env, lora_rank):
    model = tiny_model(small_env, {"lora_rank": lora_rank}, intermediate_size=4096)  # prepacked
    engine = TorchEngine(model)
    engine.load(perturbed(model), 1)
    ((episode,),) = Rollout(small_env, ModelPolicy(engine, Sampling(6)))(
        tasks(small_env.secrets[0]), 1, (0,)
    )
    turn = episode.turns[0].speech.sampled
    expected = plain_log_probs(plain_twin(model), episode.tokens[: turn.start + len(turn.ids)])
    np.testing.assert_allclose(turn.log_probs, expected[turn.start - 1 :], rtol=0, atol=1e-4)
    assert turn.version == 1


def test_a_cut_turn_is_closed_but_is_not_a_finished_turn(tiny, small_env):
    (episode,) = play(tiny, small_env, small_env.split("train")[:1], 1, Sampling(max_tokens=2))
    turn = episode.turns[0]
    assert turn.speech.cut and turn.ruling.invalid and len(turn.speech.sampled.ids) == 2
    assert episode.tokens[turn.speech.sampled.start + 2] == tiny.template.end_of_turn


def test_a_full_context_ends_the_episode_and_not_the_run(small_env):
    model = tiny_model(small_env, model_type="gpt2", max_position_embeddings=56)
    for episode in play(model, small_env, small_env.split("train")[:2]):
        assert episode.stop == "out_of_context"
        assert len(episode.beliefs.log_p_secret) == len(episode.turns) + 1
    with pytest.raises(Mistake, match="context"):
        play(model, small_env, small_env.split("train")[:1], sampling=Sampling(max_tokens=50))


def test_a_failed_pass_raises_in_the_caller_and_leaves_the_engine_usable(tiny):
    engine = TorchEngine(tiny)

    async def sample(token):
        history = History([token])
        try:
            return await engine.sample(history, Sampling(2), stream(0))
        finally:
            engine.release(history)

    with pytest.raises(IndexError):
        together([sample(10**6), sample(1)])
    assert together([sample(1)])[0].start == 1
