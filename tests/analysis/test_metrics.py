from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cia.analysis.intervals import gain_interval, success_interval
from cia.analysis.metrics import pass_at, summarise
from tests.parts import recorded


@given(st.lists(st.booleans(), min_size=1, max_size=8), st.data())
def test_pass_at_k_is_the_share_of_subsets_with_a_win(wins, data):
    k = data.draw(st.integers(1, len(wins)))
    expected = np.mean([any(subset) for subset in combinations(wins, k)])
    assert pass_at(k, wins) == pytest.approx(expected)


def test_a_summary_has_the_documented_keys():
    won, lost = recorded([0, 0], won=True), recorded([0, 0, 0, 0])
    summary = summarise([[won, lost, lost], [lost, lost, lost]])
    assert (summary["tasks"], summary["samples"], summary["errors"]) == (2, 3, 0)
    assert (summary["success"], summary["turns"]) == pytest.approx((1 / 6, 16 / 6))
    assert summary["pass_at"] == pytest.approx({"1": 1 / 6, "2": 1 / 3, "3": 1 / 2})


@pytest.mark.parametrize(("a", "b"), [(0.2, 1.8), (2, 2), (3, 0.6), (50, 50)])
def test_the_interval_covers_the_truth_when_tasks_differ(a, b):
    rng = np.random.default_rng(0)
    rates = rng.binomial(8, rng.beta(a, b, (2000, 30))) / 8
    intervals = np.array([success_interval(each, 8) for each in rates])
    truth = a / (a + b)
    assert 0.93 <= np.mean((intervals[:, 0] <= truth) & (truth <= intervals[:, 1])) <= 0.985


def test_a_perfect_score_keeps_an_interval():
    low, high = success_interval(np.ones(30), 8)
    assert 0.85 < low < 0.9 and high == 1


def test_the_gains_interval_is_students():
    assert gain_interval(np.array([0.1, 0.2, 0.3])) == pytest.approx([-0.0484, 0.4484], abs=1e-4)
