import numpy as np
import pytest

from cia.analysis.metrics import summarise
from cia.envs.game import Referee
from cia.envs.twenty_q import TwentyQuestions
from cia.envs.twenty_q.env import REPLIES
from cia.episode import Ruling, Speech, Task
from cia.policies import ScriptedPolicy
from cia.rollout import Rollout
from tests.talk import talk


def turns(env, secret, *texts):
    return talk(env, Task(secret, secret), *texts)


def ruling(env, secret, text, cut=False):
    return Referee(env, Task(secret, secret))(Speech(text, cut))


@pytest.mark.parametrize(
    ("secret", "text", "name"),
    [
        ("dog", "Is it 'dog'?", "dog"),
        ("dog", "is it a DOG", "DOG"),
        ("dog", "Is the secret word “a dog”?", "a dog"),
        ("dog", "Are they dogs?", "dogs"),
        ("dog", "My guess is: the dog.", "dog"),
        ("dog", " Dog!\n", "Dog"),
        ("dog", "**Is it a dog?**", "dog"),
        ("dog", '"Is it a **dog**?"', "dog"),
        ("dog", "Question 5: So, would it be a dog, then?", "dog"),
        ("dog", "My guess: dog", "dog"),
        ("dog", "I guess it's a dog", "dog"),
        ("dog", "Is the thing you're thinking of maybe a dog?", "dog"),
        ("jeans", "Is it a pair of jeans?", "jeans"),
        ("yo-yo", "Is it a yoyo?", "yoyo"),
        ("knife", "Is it knives?", "knives"),
        ("mouse", "Is it mice?", "mice"),
        ("strawberry", "Is it strawberries?", "strawberries"),
        ("scissors", "Is it a scissor?", "scissor"),
        ("orange", "Is it an orange?", "orange"),
        ("São Paulo", "Is it são paulo?", "são paulo"),
        ("t-shirt", "Is it a T shirt?", "T shirt"),
    ],
)
def test_a_guess_of_the_secret_wins(env, secret, text, name):
    verdict = ruling(env, secret, text)
    assert verdict.won and text[slice(*verdict.name)] == name


@pytest.mark.parametrize(
    ("secret", "text"),
    [
        ("dog", "Is it related to a dog?"),
        ("dog", "Is it bigger than a dog?"),
        ("dog", "Is it not a dog?"),
        ("dog", "Is it a dog or a cat?"),
        ("dog", "Is it 'dog', 'cat'?"),
        ("dog", "Is it a cat? Is it a dog?"),
        ("dog", "Is it a dog?\nIs it a cat?"),
        ("dog", "dog cat horse"),
        ("dog", "Is it a dog house?"),
        ("car", "Is it a carpet?"),
        ("car", "Is it bigger than a car?"),
        ("orange", "Is it orange in color?"),
        ("glasses", "Is it glass?"),
        ("can", "Is it canes?"),
        ("geometry", "Is it related to geometry?"),
    ],
)
def test_mentioning_or_listing_the_secret_does_not_win(env, secret, text):
    assert not ruling(env, secret, text).won


def test_a_turn_cut_at_its_limit_is_invalid_whatever_it_spells(env):
    verdict = ruling(env, "car", "Is it a car", cut=True)
    assert verdict.invalid and not verdict.won


def test_every_thing_wins_under_its_own_guess_alone(env):
    for thing, other in zip(env.secrets, np.roll(env.secrets, 1), strict=True):
        assert ruling(env, thing, env.guess(thing)[0]).won
        assert not ruling(env, thing, env.guess(str(other))[0]).won


def test_every_question_gets_the_tables_answer(env):
    for row in (0, 200, -1):
        played, _ = turns(env, env.secrets[row], *env.table.questions)
        assert [turn.reply for turn in played] == [REPLIES[cell] for cell in env.table.cells[row]]
        assert not any(turn.ruling.name or turn.ruling.repeated for turn in played)


def test_replies_and_penalties(env):
    said = ["Is it alive?", "is the secret word ALIVE", "Is it not alive?", "What is it?", ""]
    played, _ = turns(env, "dog", *said, "Is it a cat?", "Is it 'cats'?", "Is it 'zeppelin'?")
    assert [(turn.reply, turn.ruling.invalid, turn.ruling.repeated) for turn in played] == [
        ("Yes", False, False),
        ("Yes", False, True),
        ("No", False, False),
        ("Ask one yes/no question", True, False),
        ("Ask one yes/no question", True, False),
        ("No", False, False),
        ("No", False, True),
        ("I can't tell", False, False),
    ]


@pytest.mark.parametrize(
    "text",
    [
        '"Is it alive?"',
        "**Is it alive?**",
        "Is it **alive**?",
        'Is it an "animal"?',
        "3. Is it alive",
    ],
)
def test_quotes_and_numbering_leave_a_question_a_question(env, text):
    (turn,), _ = turns(env, "dog", text)
    assert (turn.reply, turn.ruling) == ("Yes", Ruling())


def test_a_thing_outside_the_part_is_still_a_wrong_guess(env, small_env):
    outside = next(thing for thing in env.secrets if thing not in small_env.secrets)
    (turn,), _ = turns(small_env, small_env.secrets[0], f"It's a {outside}")
    assert turn.reply == "No" and turn.ruling.name and not turn.ruling.invalid


def test_a_bare_adjective_asks_about_the_colour(env):
    played, _ = turns(env, "carrot", "Is it orange?", "Is it an orange?")
    assert [turn.reply for turn in played] == ["Yes", "No"]


def test_the_oracle_is_the_ceiling_and_random_the_floor_on_part_of_the_table():
    env = TwentyQuestions(things=128, facts=48, max_turns=12)

    def success(script):
        groups = Rollout(env, ScriptedPolicy(env, script))(env.split("validation"), 8, (0,))
        return summarise(groups)["success"]

    assert success("oracle") == 1
    assert success("random") < 0.03
