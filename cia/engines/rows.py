"""Decides which history holds which row of the cache, and who computes a shared prefix."""

from bisect import bisect
from itertools import islice

import numpy as np

from cia.engines.base import History
from cia.engines.kv_cache import KvCache
from cia.engines.requests import Row
from cia.models.tree import shared_length, tree_order

_PREFILL_TOKENS = 8192  # no more prompts join a pass once it has this many tokens of them


class Rows:
    """`seated[i]` holds row `i` of the cache. Histories past the limit wait, in order."""

    def __init__(self, limit: int) -> None:
        self.cache = KvCache()
        self.seated: list[Row] = []
        self.common = 0  # how many tokens begin every seated prompt alike
        self.open: dict[History, Row] = {}
        self._waiting: dict[Row, None] = {}  # an ordered set
        self._limit = limit

    def __getitem__(self, history: History) -> Row:
        if history not in self.open:
            self.open[history] = row = Row(history, np.array(history.ids))
            self._waiting[row] = None
        return self.open[history]

    def release(self, history: History) -> None:
        if row := self.open.pop(history, None):
            row.released = True
            self._waiting.pop(row, None)
        if not self.open:  # the learner needs the memory
            self.cache, self.seated = KvCache(), []

    def arrange(self) -> None:
        """Seat waiting histories, then close the gaps that ended ones leave."""
        if self._waiting:
            self._seat()
        gaps = [index for index, row in enumerate(self.seated) if row.released]
        size = len(self.seated) - len(gaps)
        targets = [index for index in gaps if index < size]
        sources = [i for i in range(size, len(self.seated)) if not self.seated[i].released]
        self.cache.copy(sources, targets, max((self.seated[i].cached for i in sources), default=0))
        for source, target in zip(sources, targets, strict=True):
            self.seated[target] = self.seated[source]
        del self.seated[size:]

    def _seat(self) -> None:
        """A newcomer copies the longest prefix of its prompt that any row holds.

        Of newcomers that would go on to compute the same token, only the first is seated now. The
        others copy its work after this pass.
        """
        free = [index for index, row in enumerate(self.seated) if row.released]
        free += range(len(self.seated), self._limit)
        if not free:
            return
        self.cache.reserve(min(len(self.open), self._limit), 0)
        ready = (each for each in enumerate(self.seated) if each[1].cached >= len(each[1].prompt))
        donors = {row.prompt.tobytes(): (index, row) for index, row in ready}
        order = sorted(donors)  # in which the longest shared prefix is a neighbour's
        best: dict[bytes, tuple[int, int]] = {}  # by prompt: the tokens to copy, and from which row
        started: set[bytes] = set()
        sources, targets, widest, prefill = [], [], 0, 0
        for row in list(islice(self._waiting, len(free))):
            prompt = row.prompt
            if (key := prompt.tobytes()) not in best:
                at = bisect(order, key)
                near = (donors[each] for each in order[max(at - 1, 0) : at + 1])
                offers = ((shared_length(prompt, donor.prompt), i) for i, donor in near)
                best[key] = max(offers, default=(0, 0))
            shared, source = best[key]
            if shared < len(prompt):
                if (branch := prompt[: shared + 1].tobytes()) in started:
                    continue
                if prefill >= _PREFILL_TOKENS:
                    break
                started.add(branch)
                prefill += len(prompt) - shared
            index = free.pop(0)
            self.seated[index : index + 1] = [row]
            del self._waiting[row]
            row.cached = shared
            if shared:
                sources.append(source)
                targets.append(index)
                widest = max(widest, shared)
        self.cache.copy(sources, targets, widest)
        prompts = [row.prompt for row in self.seated]
        ordered = tree_order(prompts)
        self.common = shared_length(prompts[ordered[0]], prompts[ordered[-1]])
