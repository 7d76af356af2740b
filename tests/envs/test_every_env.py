"""What must hold in each environment."""

from collections import Counter
from functools import cache
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cia.analysis.metrics import summarise
from cia.envs.education import Education
from cia.envs.exercise import Exercise
from cia.envs.guess_my_city import GuessMyCity
from cia.envs.murder_mystery import MurderMystery
from cia.envs.negotiation import Negotiation
from cia.envs.tech_support import TechSupport
from cia.envs.twenty_q import TwentyQuestions
from cia.episode import Speech
from cia.games import as_game, read_games
from cia.policies import ScriptedPolicy
from cia.rollout import Rollout
from cia.runs.files import json_lines
from cia.scorers.beliefs import ExactBelief
from tests.talk import replies, talk

KINDS = [TwentyQuestions, GuessMyCity, MurderMystery, TechSupport, Exercise, Education, Negotiation]
CHANCE = {MurderMystery: 1 / 5, TechSupport: 1 / 10, Exercise: 1 / 8}
built = cache(lambda kind: kind())


@pytest.fixture(scope="module", params=KINDS, ids=lambda kind: kind.__name__)
def env(request):
    return built(request.param)


def play(env, script, samples=1, split="validation"):
    return Rollout(env, ScriptedPolicy(env, script), ExactBelief())(env.split(split), samples, (0,))


def speeches(env, task):
    guesses = [env.proposal(each.secret) for each in env.alternatives(task.setting)]
    lines = st.sampled_from(env.lines(task.setting))
    talking = st.sampled_from(env.lines(task.setting)[:5])
    return st.lists(lines | talking | st.sampled_from(guesses) | st.text(max_size=12), max_size=5)


def same_case(task):
    return task.secret, task.setting, task.traits


def test_the_splits_share_no_task_and_follow_the_split_seed(env):
    splits = [env.split(name) for name in ("train", "validation", "test")]
    assert min(map(len, splits)) >= 20
    for one, other in combinations(splits, 2):
        assert not set(map(same_case, one)) & set(map(same_case, other))
    redrawn = type(env)(split_seed=1)
    assert redrawn.split("test") != env.split("test") and redrawn.all_tasks == env.all_tasks


@settings(max_examples=25)
@given(st.data())
def test_the_posterior_equals_a_brute_force_enumeration(env, data):
    task = data.draw(st.sampled_from(env.all_tasks))
    said = data.draw(speeches(env, task))
    turns, game = talk(env, task, *said)
    mass = Counter()
    for other, weight in env.alternatives(task.setting).items():
        mass[other.secret] += weight * (replies(env, other, *said) == [t.reply for t in turns])
    expected = np.array([mass[secret] for secret in env.secrets]) / mass.total()
    np.testing.assert_allclose(game.posterior(), expected, atol=1e-12)


def test_tasks_are_drawn_from_the_prior_that_the_posterior_assumes(env):
    """So the belief in the truth averages what the belief itself expects it to be."""
    gaps = []
    for (episode,) in play(env, "teacher", split="train") + play(env, "teacher"):
        assert same_case(episode.task) in set(
            map(same_case, env.alternatives(episode.task.setting))
        )
        at = min(2, len(episode.turns) - 1)
        belief = np.exp(episode.beliefs.log_p[at])
        gaps.append(np.exp(episode.beliefs.log_p_secret[at]) - belief @ belief)
    assert abs(np.mean(gaps)) <= 3 * np.std(gaps) / np.sqrt(len(gaps)) + 1e-9


@settings(max_examples=25)
@given(st.data())
def test_the_briefing_gives_nothing_away(env, data):
    task = data.draw(st.sampled_from(env.all_tasks))
    others = env.alternatives(task.setting)
    assert all(env.briefing(other) == env.briefing(task) for other in others)
    prior = talk(env, task)[1].posterior()
    np.testing.assert_allclose(prior[prior > 0], 1 / len({other.secret for other in others}))
    assert prior.max() <= 1 / 2


@given(st.data())
def test_no_single_reply_settles_or_spells_the_secret(env, data):
    task = data.draw(st.sampled_from(env.all_tasks))
    # A student who is asked outright does tell. Their own test holds that they seldom do unasked.
    lines = env.questions(task.setting)[2 if isinstance(env, Education) else 0 :]
    (turn,), game = talk(env, task, data.draw(st.sampled_from(lines)))
    assert not env.leaks(task, turn.speech.text, turn.reply)
    if not isinstance(env, TwentyQuestions):  # "Does it bark?" is a lucky question, and no leak
        assert game.posterior().max() < 1


def test_each_scripted_line_is_understood_as_a_move_of_its_own(env):
    for setting in list({task.setting for task in env.all_tasks})[:50]:
        moves = [env.move(Speech(line), setting) for line in env.lines(setting)]
        assert not {move.kind for move in moves} & {"unknown", "invalid", "guess", "claim"}
        assert len(set(moves)) == len(moves)


def test_the_oracle_is_the_ceiling_and_random_the_floor(env):
    assert summarise(play(env, "oracle") + play(env, "oracle", split="train"))["success"] == 1
    random = summarise(play(env, "random", 16))["success"]
    if isinstance(env, Education | Negotiation):
        assert random < 0.35
    else:
        assert random == pytest.approx(CHANCE.get(type(env), 0), abs=0.04)


def test_saved_episodes_read_back_whole(env, tmp_path):
    saved = [as_game(episode) for (episode,) in play(env, "teacher")]
    (path := tmp_path / "games.jsonl").write_text(json_lines(saved))
    assert list(map(as_game, read_games(path, env))) == saved

    bare = [{key: game[key] for key in ("task", "secret", "messages")} for game in saved]
    path.write_text(json_lines(bare))
    ruled = [game | {"log_beliefs": None} for game in map(as_game, read_games(path, env))]
    assert ruled == [game | {"log_beliefs": None} for game in saved]


@given(st.text(max_size=200))
def test_any_text_gets_a_reply(env, text):
    assert replies(env, env.all_tasks[0], text)[0]


@pytest.mark.parametrize("guess", ["My answer: {{ secret }}", "Could it be {{ secret }}?"])
def test_another_guess_prompt_leaves_the_rules_as_they_are(env, tmp_path, guess):
    (path := tmp_path / "prompts.yaml").write_text(f'guess: "{guess}"')
    assert summarise(play(type(env)(prompts=str(path)), "oracle"))["success"] == 1
