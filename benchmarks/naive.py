"""The naive schedule, on transformers' stock attention and `generate`.

It generates afresh each turn, takes a pass for each belief and one for the old log-probs, and
learns from a padded batch. It is still batched over episodes, and takes logits only where needed.
"""

import numpy as np
import torch
from torch import Tensor

from benchmarks.shape import FixedQuestions, Shape
from cia.advantages import TurnGrpo
from cia.episode import Beliefs, Episode, Ruling, Speech, Task, Turn
from cia.models.model import Model
from cia.rewards.reward import Reward
from cia.seeds import batch, stream


class NaiveTrainer:
    def __init__(self, model: Model, env: FixedQuestions, reward: Reward, shape: Shape) -> None:
        self.network, self.template = model.network, model.template
        self.network.set_attn_implementation("sdpa")
        self.env, self.reward, self.shape = env, reward, shape
        self.autocast = torch.autocast(model.device.type, model.dtype, model.dtype != torch.float32)
        weights = [weight for weight in self.network.parameters() if weight.requires_grad]
        self.optimizer = torch.optim.AdamW(weights, 1e-5, fused=True)

    def step(self, number: int) -> int:
        """Returns how many tokens the episodes came to."""
        shape = self.shape
        tasks = batch(self.env.split("train"), shape.tasks, number, (0, "tasks"))
        tasks = [task for task in tasks for _ in range(shape.samples)]
        ids, spoken, log_beliefs = self._roll_out(tasks, stream(number))

        turns = [Turn(Speech(""), Ruling(), "")] * shape.turns
        rewards = [
            self.reward(Episode(task, [], turns, beliefs=Beliefs(trace)))
            for task, trace in zip(tasks, log_beliefs, strict=True)
        ]
        groups = [rewards[at : at + shape.samples] for at in range(0, len(tasks), shape.samples)]
        advantages = np.concatenate([TurnGrpo()(group) for group in groups])
        weights = self._tensor(advantages.repeat(shape.turn_tokens, axis=1).tolist())

        with torch.no_grad(), self.autocast:
            old = self._log_probs(ids, spoken)
        with self.autocast:
            ratio = (self._log_probs(ids, spoken) - old).exp()
        (-torch.minimum(ratio * weights, ratio.clamp(0.8, 1.28) * weights).mean()).backward()
        torch.nn.utils.clip_grad_norm_(self.optimizer.param_groups[0]["params"], 1.0)
        self.optimizer.step()
        self.optimizer.zero_grad()
        return ids.numel()

    @torch.no_grad()
    def _roll_out(
        self, tasks: list[Task], rng: np.random.Generator
    ) -> tuple[Tensor, Tensor, np.ndarray]:
        template, length = self.template, self.shape.turn_tokens
        ids = self._tensor([template.briefing(self.env.briefing(task)) for task in tasks])
        spoken: list[int] = []
        with self.autocast:
            beliefs = [self._beliefs(ids, tasks)]
            for _ in range(self.shape.turns):
                spoken += range(ids.shape[1], ids.shape[1] + length)
                ids = self.network.generate(
                    input_ids=ids,
                    attention_mask=torch.ones_like(ids),
                    do_sample=True,
                    top_k=0,
                    min_new_tokens=length,
                    max_new_tokens=length,
                )
                replies = [template.reply(("No", "Yes")[rng.integers(2)]) for _ in tasks]
                heard = self._tensor([(template.end_of_turn, *reply) for reply in replies])
                ids = torch.cat([ids, heard], dim=1)
                beliefs.append(self._beliefs(ids, tasks))
        return ids, self._tensor(spoken), np.array(beliefs).T

    def _beliefs(self, ids: Tensor, tasks: list[Task]) -> list[float]:
        guesses = [self.template.guess(*self.env.guess(task.secret)) for task in tasks]
        width = max(len(guess.ids) for guess in guesses)
        padded = self._tensor([guess.ids + (0,) * (width - len(guess.ids)) for guess in guesses])
        at = self._tensor(list(range(ids.shape[1], ids.shape[1] + width)))
        log_probs = self._log_probs(torch.cat([ids, padded], dim=1), at).tolist()
        return [sum(p[g.scored_from : len(g.ids)]) for p, g in zip(log_probs, guesses, strict=True)]

    def _log_probs(self, ids: Tensor, at: Tensor) -> Tensor:
        logits = self.network(input_ids=ids, logits_to_keep=at - 1, use_cache=False).logits
        return logits.float().log_softmax(dim=-1).gather(2, ids[:, at, None])[..., 0]

    def _tensor(self, values: list) -> Tensor:
        return torch.tensor(values, device=self.network.device)
