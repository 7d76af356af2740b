import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cia.rewards.curio import DiffAcc, DiffLogAcc
from cia.rewards.delta_belief import DeltaBelief
from cia.rewards.reward import Reward
from tests.parts import recorded

traces = st.lists(st.floats(-30, 0), min_size=2, max_size=20)


def test_delta_belief_is_the_papers_formula():
    episode = recorded([-10, -7, -9, -8, -1], won=True, invalid=[1], repeated=[2])
    rewards = Reward(DeltaBelief())(episode)
    # eog = 2 − 0.05·4. The fall and the winning turn earn no belief.
    assert rewards.per_turn == pytest.approx([1.8 + 0.3, 1.8 - 5, 1.8 + 0.1 - 1, 1.8])
    assert rewards.total == pytest.approx(1.8 + 0.3 - 5 + 0.1 - 1)


def test_a_game_of_one_turn_has_no_length_term():
    assert Reward(DeltaBelief())(recorded([-3, 0], won=True)).per_turn == pytest.approx([2])
    assert Reward(DeltaBelief())(recorded([-3, -2])).per_turn == pytest.approx([0.1])


@given(traces, st.booleans())
def test_outcome_only_is_delta_belief_at_weight_zero(trace, won):
    episode = recorded(trace, won, repeated=[0])
    expected = Reward(DeltaBelief(), weight=0)(episode).per_turn
    np.testing.assert_array_equal(Reward()(episode).per_turn, expected)


def test_curio_rewards_on_paper():
    beliefs = recorded(np.log([0.25, 0.5, 0.125])).beliefs
    assert DiffAcc(0.5)(beliefs, False) == pytest.approx([0, -0.4375])
    assert DiffAcc(0.5, "zero")(beliefs, False) == pytest.approx([0, -0.5])
    assert DiffLogAcc(0.5)(beliefs, False) == pytest.approx(np.array([1.5, -0.5]) * math.log(2))


@given(traces, st.floats(0.5, 1))
def test_shaping_sums_to_the_change_in_potential(trace, gamma):
    beliefs, turns = recorded(trace).beliefs, len(trace) - 1
    for term, potential in [(DiffLogAcc, np.array(trace)), (DiffAcc, np.exp(trace))]:
        total = term(gamma)(beliefs, False) @ gamma ** np.arange(turns)
        assert total == pytest.approx(gamma**turns * potential[-1] - potential[0], abs=1e-9)
