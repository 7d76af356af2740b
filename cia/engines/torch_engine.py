"""The torch engine: continuous batching on a transformers model, on the CPU or CUDA.

Each forward pass serves every history that has a request: one token for those that are speaking,
and a whole reply, with any belief branches, for those that have just heard one.
"""

import asyncio
import copy
from collections import defaultdict
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor

from cia.engines.base import Continuation, History, Sampling, begun, check_room
from cia.engines.cached_layout import CachedLayout, Feed
from cia.engines.prepack import prepack
from cia.engines.requests import MOST_BRANCHES, Drawing, Row, Scoring, branches
from cia.engines.rows import Rows
from cia.engines.sampling import draw
from cia.episode import Floats, Sampled
from cia.machine import short_of_memory
from cia.models.attention import packed_logits
from cia.models.model import Model
from cia.phases import phase

_BRANCH_TOKENS, _LOGITS = 2**14, 2**28  # no more branches join a pass that has this many of either


class TorchEngine:
    def __init__(self, model: Model, max_episodes: int = 256) -> None:
        self.template = model.template
        self.context = model.context
        self._network = model.frozen_copy()
        prepack(self._network)
        self._device = model.device
        self.max_episodes = max_episodes
        self._rows = Rows(max_episodes)
        self._most_scored = _LOGITS // model.network.config.get_text_config().vocab_size
        self._version = 0
        self._next_pass: asyncio.Handle | None = None

    def twin(self) -> Self:
        twin = copy.copy(self)
        twin._rows, twin._next_pass = Rows(self.max_episodes), None
        return twin

    def sample(
        self, history: History, sampling: Sampling, rng: np.random.Generator
    ) -> asyncio.Future[Sampled]:
        row = self._request(history, sampling.max_tokens)
        uniforms = rng.random(sampling.max_tokens, dtype=np.float32).tolist()
        row.drawing = Drawing(asyncio.Future(), sampling, uniforms)
        return row.drawing.future

    def score(
        self, history: History, continuations: tuple[Continuation, ...]
    ) -> asyncio.Future[Floats]:
        if len(continuations) > MOST_BRANCHES:
            starts = range(0, len(continuations), MOST_BRANCHES)
            parts = [self.score(history, continuations[at : at + MOST_BRANCHES]) for at in starts]
            return begun(_joined(parts))
        row = self._request(history, max(len(each.ids) for each in continuations))
        row.scorings.append(Scoring(asyncio.Future(), branches(continuations)))
        return row.scorings[-1].future

    def release(self, history: History) -> None:
        self._rows.release(history)
        if self._rows.open:
            self._schedule()  # a waiting history may take its row
        elif self._next_pass:
            self._next_pass.cancel()
            self._next_pass = None

    def load(self, model: Model, version: int) -> None:
        assert not self._rows.open, "an open history's cache would go stale"
        model.copy_into(self._network)
        prepack(self._network)
        self._version = version

    def _request(self, history: History, tokens: int) -> Row:
        check_room(history, tokens, self.context)
        self._schedule()
        return self._rows[history]

    def _schedule(self) -> None:
        # The pass queues behind every episode that is ready to run, so it batches them all, in the
        # same order every time.
        if self._next_pass is None:
            self._next_pass = asyncio.get_running_loop().call_soon(self._run_pass)

    def _run_pass(self) -> None:
        try:
            advice = (
                f"Set engine.max_episodes below {min(len(self._rows.open), self.max_episodes)}."
            )
            with short_of_memory("sampling", advice):
                worked = self._forward()
        except Exception as error:
            worked = False
            for row in self._rows.open.values():
                row.fail(error)
        self._next_pass = None
        if worked:
            self._schedule()

    @torch.inference_mode()
    def _forward(self) -> bool:
        self._rows.arrange()
        feed = Feed()
        speakers: dict[Sampling, list[tuple[Row, Drawing]]] = defaultdict(list)
        scorings: list[Scoring] = []
        branched = scored = 0
        for index, row in enumerate(self._rows.seated):
            fed = []
            has_room = branched < _BRANCH_TOKENS and scored < self._most_scored
            if has_room if row.scorings else row.drawing:
                scorings += (fed := row.add_to(feed, index))
                branched += sum(len(each.branches.tokens) for each in fed)
                scored += sum(len(each.branches.parents) for each in fed)
            if row.drawing and len(fed) == len(row.scorings):  # they are of the history as it is
                speakers[row.drawing.sampling].append((row, row.drawing))
        if not feed.runs:
            return False

        drawn_from = [drawing.last for group in speakers.values() for _, drawing in group]
        parents = np.array([node for each in scorings for node in each.parents()], dtype=np.int64)
        scored_from, parent_rows = np.unique(parents, return_inverse=True)
        keep = self._tensor(drawn_from + scored_from.tolist())
        layout = CachedLayout(self._rows.cache, feed, self._rows.common, self._device)
        with phase("model"):
            logits = packed_logits(self._network, layout.tokens, layout.positions, layout, keep)
            logits = logits.float()

        *to_draw, to_score = logits.split([*map(len, speakers.values()), len(scored_from)])
        if scorings:
            self._score(scorings, to_score, parent_rows.tolist())
        for (sampling, group), group_logits in zip(speakers.items(), to_draw, strict=True):
            self._draw(group, group_logits, sampling)
        return True

    def _score(self, scorings: list[Scoring], logits: Tensor, parent_rows: list[int]) -> None:
        targets = [target for each in scorings for target in each.branches.targets]
        with phase("model"):  # a GPU is still at its pass, until the result is fetched
            log_probs = logits.log_softmax(dim=-1)[self._tensor(parent_rows), self._tensor(targets)]
            scores, start = log_probs.cpu().numpy(), 0
        for each in scorings:
            owners = each.branches.owners
            _answer(each.future, np.bincount(owners, scores[start : start + len(owners)]))
            start += len(owners)
        answered = {each.future for each in scorings}
        for row in self._rows.seated:
            row.scorings = [each for each in row.scorings if each.future not in answered]

    def _draw(self, group: list[tuple[Row, Drawing]], logits: Tensor, sampling: Sampling) -> None:
        uniforms = [drawing.uniforms[len(drawing.log_probs)] for _, drawing in group]
        with phase("model"):
            tokens, log_probs = map(Tensor.tolist, draw(logits, self._tensor(uniforms), sampling))
        for (row, drawing), token, log_prob in zip(group, tokens, log_probs, strict=True):
            ids = row.history.ids
            ids.append(token)
            drawing.log_probs.append(log_prob)
            if token in self.template.stops or len(drawing.log_probs) == sampling.max_tokens:
                start = len(ids) - len(drawing.log_probs)
                turn = Sampled(start, tuple(ids[start:]), tuple(drawing.log_probs), self._version)
                _answer(drawing.future, turn)
                row.drawing = None

    def _tensor(self, values: list[int] | list[float]) -> Tensor:
        return torch.tensor(values, device=self._device)


async def _joined(parts: list[asyncio.Future[Floats]]) -> Floats:
    return np.concatenate([await part for part in parts])


def _answer(future: asyncio.Future[Any], result: object) -> None:
    if not future.cancelled():
        future.set_result(result)
