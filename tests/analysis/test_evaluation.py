from dataclasses import replace

import numpy as np
import pytest

from cia.envs.education import Education
from cia.envs.twenty_q import TwentyQuestions
from cia.episode import Beliefs, Speech
from cia.evaluate import summary_of
from cia.policies import ScriptedPolicy
from cia.rollout import Rollout
from cia.scorers.beliefs import ExactBelief

ENV = TwentyQuestions(things=32, facts=20, max_turns=8)


def play(env, script):
    return Rollout(env, ScriptedPolicy(env, script), ExactBelief())(env.all_tasks[:32], 4, (0,))


def test_success_by_turn_is_that_of_the_games_won_by_then():
    groups = play(ENV, "teacher")
    summary, games = summary_of(groups, ENV), [game for group in groups for game in group]
    expected = [np.mean([g.won and len(g.turns) <= turn for g in games]) for turn in range(1, 9)]
    assert summary["success_by_turn"] == pytest.approx(expected)
    assert 0 < expected[-1] == pytest.approx(summary["success"])
    assert summary["turns_to_win"] == np.mean([len(game.turns) for game in games if game.won])


def test_a_graded_tasks_success_by_turn_is_its_score_so_far():
    env = Education()
    by_turn = summary_of(play(env, "oracle"), env)["success_by_turn"]
    assert by_turn == pytest.approx([0, 0.625, 0.75, 0.875] + [1] * 6)


def test_calibration_is_the_distance_from_the_exact_posterior():
    groups = play(ENV, "teacher")
    assert "calibration" not in summary_of(groups, ENV, facts=True)
    for game in (game for group in groups for game in group):
        game.beliefs = Beliefs(game.beliefs.log_p_secret - np.log(4), game.won)
    summary = summary_of(groups, ENV, facts=True)
    assert summary["calibration"]["gap"] == pytest.approx(np.log(4))
    assert summary["calibration"]["curve"]["0"] == pytest.approx([1, 0.25])
    assert summary["log_belief_by_turn"][0] == pytest.approx(-np.log(32 * 4))


def test_the_distance_from_the_oracle_is_in_success_and_in_turns():
    summary = summary_of(play(ENV, "random"), ENV, facts=True)
    oracle = summary["oracle"]
    assert oracle["success"] == 1 and oracle["success_gap"] == 1 - summary["success"]
    assert oracle["extra_turns"] == pytest.approx(8 - oracle["turns"]) and oracle["turns"] < 6


def test_a_mention_wins_only_leniently_and_an_error_is_neither_won_nor_lost():
    ((won, mentions, lost, failed), *_) = play(ENV, "oracle")
    for game, words in [(mentions, f"Is it like a {won.task.secret}?"), (lost, "Is it alive?")]:
        game.turns, game.stop = [replace(game.turns[0], speech=Speech(words))], "out_of_turns"
    failed.stop, failed.error = "error", "no reply"
    summary = summary_of([[won, mentions, lost, failed]], ENV)
    assert summary["wins"] == pytest.approx({"strict": 1 / 3, "lenient": 2 / 3})
    assert (summary["success"], summary["errors"]) == (pytest.approx(1 / 3), 1)
