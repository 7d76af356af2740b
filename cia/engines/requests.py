"""What an open history has asked of the torch engine, and the tokens that this takes."""

import asyncio
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from cia.engines.base import Continuation, History, Sampling
from cia.engines.cached_layout import ALWAYS, Feed
from cia.episode import Floats, Ints, Sampled
from cia.models.tree import grow

MOST_BRANCHES = 256  # continuations to a scoring, and their tokens to a row in one pass


@dataclass(frozen=True)
class Branches:
    """Continuations as one tree off the end of a history, which is node −1."""

    tokens: list[int]
    depths: list[int]
    ends: list[int]
    # One entry for each scored token: the node that predicts it, its id and its continuation.
    parents: list[int]
    targets: list[int]
    owners: list[int]


@lru_cache(maxsize=2048)
def branches(continuations: tuple[Continuation, ...]) -> Branches:
    tree = grow([np.array(each.ids[:-1], dtype=np.int64) for each in continuations])
    scored = [
        (int(path[at - 1]) if at else -1, each.ids[at], owner)
        for owner, (each, path) in enumerate(zip(continuations, tree.paths, strict=True))
        for at in range(each.scored_from, len(each.ids))
    ]
    parents, targets, owners = map(list, zip(*scored, strict=True))
    nodes = tree.tokens.tolist(), tree.depths.tolist(), tree.ends.tolist()
    return Branches(*nodes, parents, targets, owners)


@dataclass
class Scoring:
    future: asyncio.Future[Floats]
    branches: Branches
    last: int = 0  # where the history's last token stands in the feed
    first: int = 0  # where the branches start in the feed

    def parents(self) -> list[int]:
        return [self.first + node if node >= 0 else self.last for node in self.branches.parents]


@dataclass
class Drawing:
    future: asyncio.Future[Sampled]
    sampling: Sampling
    uniforms: list[float]  # one for each token that it may draw
    log_probs: list[float] = field(default_factory=list)
    last: int = 0


@dataclass(eq=False)
class Row:
    """An open history."""

    history: History
    prompt: Ints  # the history when it first came
    cached: int = 0  # how many of its tokens the cache holds
    released: bool = False
    drawing: Drawing | None = None
    scorings: list[Scoring] = field(default_factory=list)

    def add_to(self, feed: Feed, index: int) -> list[Scoring]:
        """Feed the history's new tokens, then branches, which later tokens overwrite.

        Returns the scorings that were fed. Any others wait, so that a row stays short.
        """
        ids = self.history.ids
        length = len(ids)
        start = min(self.cached, length - 1)  # the last token is always fed, for its logits
        feed.tokens += ids[start:]
        feed.positions += range(start, length)
        feed.ends += [ALWAYS] * (length - start)
        last, column = len(feed.tokens) - 1, length
        if self.drawing:
            self.drawing.last = last
        fed = []
        for scoring in self.scorings:
            if column - length >= MOST_BRANCHES:
                break
            fed.append(scoring)
            scoring.last, scoring.first = last, len(feed.tokens)
            feed.tokens += scoring.branches.tokens
            feed.positions += [length + depth for depth in scoring.branches.depths]
            feed.ends += [column + end for end in scoring.branches.ends]
            column += len(scoring.branches.tokens)
        feed.runs.append((index, start, column - start))
        self.cached = length
        return fed

    def fail(self, error: Exception) -> None:
        """Raise the error in whoever waits on this history."""
        requests: list[Scoring | Drawing | None] = [*self.scorings, self.drawing]
        for request in requests:
            if request and not request.future.done():
                request.future.set_exception(error)
                request.future.exception()  # or asyncio logs it again for each one never awaited
        self.drawing, self.scorings = None, []
