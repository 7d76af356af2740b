import pytest

from cia.envs.tech_support import TechSupport
from cia.episode import Ruling
from tests.talk import find, replies, ruling


@pytest.fixture(scope="module")
def env():
    return TechSupport()


def test_each_fault_wins_by_its_own_name_or_fix_alone(env):
    assert len(env.secrets) >= 60
    for task in env.all_tasks:
        named, fix = env.proposal(task.secret).split(" Please ")
        for other in env.alternatives(task.setting):
            verdicts = [ruling(env, other, text) for text in (named, fix, f"{named} {fix}")]
            assert {(each.won, each.ends) for each in verdicts} == {(other == task, other != task)}


def test_listing_or_denying_faults_proposes_none(env):
    task = find(env, secret="clogged fan")
    other = next(each.secret for each in env.alternatives(task.setting) if each != task)
    assert ruling(env, task, f"It is a clogged fan or {other}.").invalid
    for text in ["It is not a clogged fan.", "Is the fan clogged?", "Check if the fan is clogged."]:
        assert ruling(env, task, text) == Ruling()
    assert ruling(env, task, "Sorry to hear that. I think your fan is clogged.").won


def test_the_customer_asks_for_the_fix_before_the_last_turn():
    env = TechSupport(max_turns=3)
    task = find(env, secret="clogged fan")
    heard = replies(env, task, "Is the fan noisy?", "How does the fan sound?", "Is it loud?")
    assert heard == [heard[0], f"{heard[0]} {env.LAST_CALL}", heard[0]]
