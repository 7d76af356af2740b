"""Token sequences merged into a tree, so that a shared prefix is computed once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cia.episode import Ints


@dataclass(frozen=True)
class Tree:
    """Nodes in depth-first order: node `j` is node `i` or an ancestor iff `j <= i < ends[j]`."""

    tokens: Ints  # [nodes]
    depths: Ints  # [nodes]
    ends: Ints  # [nodes]
    paths: list[Ints]  # for each sequence, the node of each of its tokens


def shared_length(one: Ints, other: Ints) -> int:
    """The length of two sequences' common prefix."""
    length = min(len(one), len(other))
    (differences,) = (one[:length] != other[:length]).nonzero()
    return int(differences[0]) if len(differences) else length


def rounded_up(size: int, stride: int) -> int:
    """So that shapes recur. The CPU compiles and keeps a kernel for each, which grows the heap."""
    return int(size + -size % stride)


def tree_order(sequences: Sequence[Ints]) -> list[int]:
    """An order in which sequences that share a prefix are neighbours."""
    return sorted(range(len(sequences)), key=lambda index: sequences[index].tobytes())


def grow(sequences: Sequence[Ints]) -> Tree:
    tokens, depths, ends = np.empty((3, sum(map(len, sequences))), dtype=np.int64)
    previous = path = np.empty(0, dtype=np.int64)
    paths = [path] * len(sequences)
    size = 0
    for index in tree_order(sequences):
        sequence = sequences[index]
        shared = shared_length(previous, sequence)
        start, size = size, size + len(sequence) - shared
        tokens[start:size] = sequence[shared:]
        depths[start:size] = np.arange(shared, len(sequence))
        paths[index] = path = np.concatenate([path[:shared], np.arange(start, size)])
        ends[path] = size
        previous = sequence
    return Tree(tokens[:size], depths[:size], ends[:size], paths)
