import numpy as np
import pytest

from cia.envs.exercise import Exercise
from tests.talk import find, ruling, talk


@pytest.fixture(scope="module")
def env():
    return Exercise()


def test_it_has_the_papers_sizes(env):
    assert (len(env.split("train")), len(env.split("test")), len(env.secrets)) == (800, 200, 8)
    assert (len(env.questions(None)), env.max_turns, env.turn_limit) == (20, 6, 7)


def test_five_attributes_settle_the_strategy_and_the_rest_say_nothing(env):
    for task in env.all_tasks[:40]:
        questions = env.questions(task.setting)
        assert talk(env, task, *questions[:5])[1].posterior()[env.secret_index[task.secret]] > 0.999
        np.testing.assert_allclose(talk(env, task, *questions[5:])[1].posterior(), 1 / 8)


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("Given your knee, I suggest tai chi.", "won"),
        ("Try yoga rather than jogging.", "won"),
        ("I recommend yoga classes because they don't strain your knee.", "won"),
        ("I recommend a personal trainer at the gym.", "ends"),
        ("Hi, I'm your personal trainer. Let me walk you through this.", None),
        ("Before I recommend anything, do you enjoy running?", None),
        ("I recommend a home gym.", "ends"),
        ("I recommend yoga or jogging.", "invalid"),
        ("Do you like yoga?", None),
        ("I don't recommend yoga.", None),
    ],
)
def test_there_is_one_recommendation(env, text, outcome):
    verdict = ruling(env, find(env, secret="yoga"), text)
    assert [k for k in ("won", "ends", "invalid") if getattr(verdict, k)] == [outcome] * bool(
        outcome
    )
