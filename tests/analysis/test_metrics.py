from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import t

from cia.analysis.intervals import concordance, crossed_interval, gain_interval, success_interval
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


def test_pass_at_k_goes_up_to_128_samples():
    won, lost = recorded([0, 0], won=True), recorded([0, 0])
    pass_at = summarise([[won] + [lost] * 127])["pass_at"]
    assert pass_at == pytest.approx({str(2**power): 2**power / 128 for power in range(8)})


@pytest.mark.parametrize("paired", [True, False])
@pytest.mark.parametrize("seeds", [3, 10])
@pytest.mark.parametrize(
    ("by_seed", "by_task"), [(0, 0), (0, 1), (0.02, 0.1), (0.1, 0), (0.1, 1), (1, 1), (10, 0.1)]
)
def test_a_differences_interval_covers_the_truth_and_is_not_much_too_wide(
    paired, seeds, by_seed, by_task
):
    """Each arm has these variances, in units of the interaction's, and both share a task effect."""
    rng, tasks, trials, unit = np.random.default_rng(0), 40, 2000, 0.01

    def effect(variance, *shape):
        return rng.normal(0, unit * np.sqrt(variance), (trials, *shape))

    shared = effect(10, 1, tasks)
    ours, theirs = (
        mean
        + shared
        + effect(by_seed, seeds, 1)
        + effect(by_task, 1, tasks)
        + effect(1, seeds, tasks)
        for mean in (0.6, 0.5)
    )
    terms = zip(ours - theirs) if paired else zip(ours, -theirs, strict=True)
    low, high = np.array([crossed_interval(*each) for each in terms]).T
    assert np.mean((low <= 0.1) & (high >= 0.1)) >= 0.93

    squares = np.array([tasks * by_seed + 1, seeds * by_task + 1, -1])  # the expected mean squares
    freedoms = np.array([seeds - 1, tasks - 1, (seeds - 1) * (tasks - 1)])
    freedom = squares.sum() ** 2 / (squares**2 / freedoms).sum()  # Satterthwaite's
    width = 2 * t.ppf(0.975, freedom) * unit * np.sqrt(2 * squares.sum() / seeds / tasks)
    assert np.mean(high - low) <= 1.5 * width


def test_concordance_counts_ties_as_halves():
    chance, low, high = concordance(np.array([1.0, 2, 3]), np.array([0.0, 1]))
    assert chance == pytest.approx(5.5 / 6) and low < 0.5 < high
