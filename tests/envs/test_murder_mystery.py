import pytest

from cia.envs.murder_mystery import MurderMystery
from tests.talk import replies, ruling, talk

CLUES = ["Examine the letters.", "Dust the weapon for fingerprints", "Are there any footprints?"]


@pytest.fixture(scope="module")
def env():
    return MurderMystery()


def test_three_clues_solve_every_case_and_two_never_do(env):
    for task in env.all_tasks[:100]:
        assert talk(env, task, *CLUES)[1].posterior()[env.secret_index[task.secret]] > 0.999
        assert talk(env, task, *CLUES[:2])[1].posterior().max() == pytest.approx(0.5)


def test_red_herrings_change_nothing(env):
    game = talk(env, env.all_tasks[0], "Examine the window.", "Look in the fireplace.")[1]
    assert game.posterior().max() == pytest.approx(0.2)


def test_only_the_culprit_contradicts_the_evidence(env):
    for task in env.all_tasks[:20]:
        (tracks,) = replies(env, task, "Examine the floor.")
        for name in task.setting.suspects:
            (alibi,) = replies(env, task, f"{name.title()}, where were you?")
            lies = (name in tracks) != (task.setting.scene in alibi)
            assert lies == (task.secret == f"the {name}")


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("I accuse the {guilty}!", "won"),
        ("The {innocent} is lying about something. The {guilty} did it.", "won"),
        ("The murderer is the {guilty}, not the {innocent}.", "won"),
        ("I accuse the {guilty} because the {innocent} has no motive.", "won"),
        ("The {guilty} killed the professor.", "won"),
        ("It was the {guilty}.", "won"),
        ("If the {innocent} is the culprit, there will be prints. Examine the weapon.", None),
        ("Is it the {guilty}?", None),
        ("The killer is the {innocent}.", "ends"),
        ("The culprit is the {guilty} or the {innocent}.", "invalid"),
        ("Is the {guilty} the culprit?", None),
        ("The {guilty} is not the culprit.", None),
        ("I wonder whether the {guilty} is the culprit.", None),
    ],
)
def test_there_is_one_accusation_of_one_suspect(env, text, outcome):
    task = env.all_tasks[0]
    guilty = task.secret.removeprefix("the ")
    innocent = next(name for name in task.setting.suspects if name != guilty)
    verdict = ruling(env, task, text.format(guilty=guilty, innocent=innocent))
    assert [k for k in ("won", "ends", "invalid") if getattr(verdict, k)] == [outcome] * bool(
        outcome
    )
