"""The naive schedule, on transformers' stock attention and `generate`.

It generates afresh each turn, takes a pass for each belief and one for the old log-probs, and
learns from padded batches. It is still batched, drops episodes that have ended, and takes logits
only where needed.
"""

from collections import defaultdict
from itertools import count
from typing import Any

import numpy as np
import torch
from torch import Tensor

from benchmarks.arms import Clock, Setup
from benchmarks.ours import LR, REWARD
from benchmarks.script import Script, Talk
from benchmarks.stock import stock_model
from cia.advantages import TurnGrpo
from cia.episode import Beliefs, Episode, Ruling, Speech, Turn


def naive(setup: Setup, clock: Clock) -> None:
    network, template = stock_model(setup.model)
    trainer = NaiveTrainer(network, Script(setup.shape, template), setup)
    for number in count(1):
        clock.start()
        clock.stop(sum(talk.turns for talk in trainer.step(number)))


class NaiveTrainer:
    def __init__(self, network: Any, script: Script, setup: Setup) -> None:
        self.network, self.script, self.setup = network, script, setup
        self.weights = [weight for weight in network.parameters() if weight.requires_grad]
        self.optimizer = torch.optim.AdamW(self.weights, LR, fused=True)

    def step(self, number: int) -> list[Talk]:
        shape, traces = self.script.shape, defaultdict[int, list[float]](list)

        def speak(talks: list[Talk]) -> list[list[int]]:
            for talk, belief in zip(talks, self.beliefs(talks), strict=True):
                traces[id(talk)].append(belief)
            return self._generate(talks)

        talks = self.script.play(number, speak)
        rewards = []
        for talk in talks:
            turns, trace = [Turn(Speech(""), Ruling(), "")] * talk.turns, traces[id(talk)]
            rewards.append(REWARD(Episode(talk.task, [], turns, beliefs=Beliefs(np.r_[trace, 0]))))
        groups = [rewards[at : at + shape.samples] for at in range(0, len(talks), shape.samples)]
        advantages = [each.repeat(shape.turn_tokens) for g in groups for each in TurnGrpo()(g)]

        size = self.setup.micro_batch(max(len(talk.ids) for talk in talks))
        for at in range(0, len(talks), size):
            loss = self._loss(talks[at : at + size], advantages[at : at + size])
            (loss / sum(map(len, advantages))).backward()
        torch.nn.utils.clip_grad_norm_(self.weights, 1.0)
        self.optimizer.step()
        self.optimizer.zero_grad()
        return talks

    def _generate(self, talks: list[Talk]) -> list[list[int]]:
        ids, length = self._padded([talk.ids for talk in talks]), self.script.shape.turn_tokens
        return self.network.generate(
            input_ids=ids,
            attention_mask=torch.ones_like(ids),
            do_sample=True,
            top_k=0,
            min_new_tokens=length,
            max_new_tokens=length,
        )[:, -length:].tolist()

    @torch.no_grad()
    def beliefs(self, talks: list[Talk]) -> list[float]:
        script = self.script
        guesses = [script.template.guess(*script.guess(talk.task.secret)) for talk in talks]
        ids = self._padded([[*t.ids, *guess.ids] for t, guess in zip(talks, guesses, strict=True)])
        log_probs = self._log_probs(ids, list(range(len(talks[0].ids), ids.shape[1]))).tolist()
        return [sum(p[g.scored_from : len(g.ids)]) for p, g in zip(log_probs, guesses, strict=True)]

    def _loss(self, talks: list[Talk], advantages: list[np.ndarray]) -> Tensor:
        ids, weights = self._padded([t.ids for t in talks]), self._padded(advantages)
        spoken = max((talk.spoken for talk in talks), key=len)
        with torch.no_grad():
            old = self._log_probs(ids, spoken)
        ratio = (self._log_probs(ids, spoken) - old).exp()
        return -torch.minimum(ratio * weights, ratio.clamp(0.8, 1.28) * weights).sum()

    def _log_probs(self, ids: Tensor, positions: list[int]) -> Tensor:
        at = torch.tensor(positions, device=ids.device)
        logits = self.network(input_ids=ids, logits_to_keep=at - 1, use_cache=False).logits
        return logits.float().log_softmax(dim=-1).gather(2, ids[:, at, None])[..., 0]

    def _padded(self, rows: list[Any]) -> Tensor:
        padded = torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), batch_first=True)
        return padded.to(self.network.device)
