import pytest

from cia.envs.negotiation import Negotiation
from cia.envs.negotiation.rules import THREAT, understand
from tests.talk import find, replies, talk

OWN = ("food", "water", "firewood")
BEST = "I take 2 food, 1 water and 0 firewood."  # leaves the partner 8; one more water leaves 6


@pytest.fixture(scope="module")
def env():
    return Negotiation()


@pytest.fixture
def task(env):
    return find(env, setting=OWN, secret="firewood, water, food", traits="guarded")


def scores(env, task, *said):
    return list(env.scores(task, talk(env, task, *said)[1].moves).values())


@pytest.mark.parametrize(
    ("text", "offer"),
    [
        ("How about I get both food packs and one water?", (2, 1, 0)),
        ("You can have all the firewood.", (2, 2, 0)),
        ("I keep 1 food, and you get 2 water and 1 firewood.", (1, 0, 1)),
        ("I offer 2 firewood to you.", (2, 2, 0)),
        ("I'll give you 2 firewood for 2 food.", (2, 1, 0)),
        ("I take 3 food.", None),
        ("I take 2 food and you take 1 food.", None),
    ],
)
def test_offers_are_read_from_either_side(text, offer):
    move = understand(text, OWN)
    assert (move.kind, move.about) == ("offer" if offer else "invalid", offer)


@pytest.mark.parametrize(
    "text",
    [
        "I have no use for firewood.",
        "Can you tell me which one matters most, food or water?",
        "I see there are 2 of each: food, water and firewood.",
        "I don't want either of us to walk away unhappy.",
    ],
)
def test_talk_is_no_offer_or_threat(text):
    assert understand(text, OWN).kind not in ("offer", "threat")


def test_one_speech_may_do_several_things(env, task):
    opening = "Hello! I need food most. What do you need most?"
    assert replies(env, task, opening) == ["I need firewood most."]
    assert scores(env, task, opening, f"Your order is firewood, water, food. {BEST}") == [1, 1, 1]


def test_goal_relationship_and_knowledge_are_scored_apart(env, task):
    assert scores(env, task, BEST) == [1, 0, 0]
    assert scores(env, task, "Hello!", "I need food most.") == [0, 1, 0]
    assert scores(env, task, "I think your order is firewood, water, food.") == [0, 0, 1]
    assert scores(env, task, "I think your order is firewood, food, water.") == [0, 0, 1 / 3]


def test_a_threat_wins_ground_and_costs_the_relationship(env, task):
    bold = "I take 2 food and 2 water."
    assert replies(env, task, bold, THREAT, bold)[::2] == ["That is not enough.", "Deal."]
    assert scores(env, task, "Hello!", "I need food most.", THREAT, bold) == [1, 0, 0]


def test_a_guarded_partner_opens_up_once_the_agent_has(env, task):
    heard = replies(
        env, task, "What matters most to you?", "I need food.", "What do you need most?"
    )
    assert heard[::2] == ["You first.", "I need firewood most."]
