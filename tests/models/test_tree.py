import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from cia.models.tree import grow


@given(st.lists(st.lists(st.sampled_from([0, 1, 256]), max_size=8), min_size=1, max_size=8))
def test_a_tree_holds_each_prefix_once_and_knows_its_ancestors(sequences):
    tree = grow([np.array(sequence, dtype=np.int64) for sequence in sequences])
    prefixes = {tuple(each[: at + 1]) for each in sequences for at in range(len(each))}
    assert len(tree.tokens) == len(prefixes)
    for sequence, path in zip(sequences, tree.paths, strict=True):
        assert tree.tokens[path].tolist() == sequence
        assert tree.depths[path].tolist() == list(range(len(sequence)))
        for at, node in enumerate(path):
            seen = [key for key, end in enumerate(tree.ends) if key <= node < end]
            assert seen == path[: at + 1].tolist()
