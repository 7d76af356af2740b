from hypothesis import given
from hypothesis import strategies as st

from cia.seeds import batch, stream


def test_neighbouring_seeds_share_no_stream():
    draws = {
        stream(seed, step, sample).random()
        for seed in range(9)
        for step in range(12)
        for sample in range(12)
    }
    assert len(draws) == 9 * 12 * 12


@given(st.integers(1, 12), st.integers(1, 30))
def test_batches_pass_over_every_item_once_an_epoch(count, size):
    drawn = [item for step in range(1, 25) for item in batch(range(count), size, step, (0,))]
    assert sorted(drawn[:count]) == sorted(drawn[count : 2 * count]) == list(range(count))
