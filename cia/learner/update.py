"""One optimizer step over any number of micro-batches and processes."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from cia.episode import Floats
from cia.guards import DIVERGED
from cia.learner.losses import Loss, likelihood
from cia.learner.optimizers import optimizers_for
from cia.learner.packing import Example, Pack, dealt, micro_batches
from cia.learner.passes import Reading, read
from cia.machine import short_of_memory
from cia.mistakes import Mistake
from cia.models.model import Model
from cia.models.sharding import shard, sharded_like, whole
from cia.phases import phase
from cia.settings import OptimizerSettings
from cia.team import ALONE, Team

_STATE = "optimizer.pt"


class Learner:
    """`key` is the section that `settings` came from.

    `watch` is called before each micro-batch, and raises if the run can't go on. Under FSDP the
    learner shards the model, so any copies of it must be made first.
    """

    def __init__(
        self,
        model: Model,
        settings: OptimizerSettings,
        team: Team = ALONE,
        key: str = "trainer.optimizer",
        watch: Callable[[], None] = lambda: None,
    ) -> None:
        self.model, self.team = model, team
        self._settings, self._key, self._watch = settings, key, watch
        if team.shards:
            with short_of_memory("sharding the model", "Start more processes."):
                shard(model.network, model.device, team.size)
        self._weights = list(model.trained.values())
        self._optimizers = optimizers_for(model.network, settings)

    def accumulate(
        self, examples: Sequence[Example], loss: Loss, tokens: float
    ) -> dict[str, float]:
        """Add the gradient of the summed loss over `tokens`, however the work is split.

        Every process gives all the examples. Returns that loss, and the loss's other figures as
        means over the targets.
        """
        team = self.team
        share = dealt(examples, team.size)[team.rank]
        batches = list(micro_batches(share, self._settings.micro_batch_tokens))
        passes = max(team.gather(len(batches))) if team.shards else len(batches)
        divisor = tokens / team.size if team.shards else tokens  # FSDP averages over processes
        mine: Counter[str] = Counter()
        for batch in batches:
            mine.update(self._backward(batch, loss, divisor))
        for _ in range(passes - len(batches)):  # the others' passes need this process's shards
            self._backward([_blank(1)], likelihood, 1)
        sums: Counter[str] = Counter()
        for each in team.gather(mine):
            sums.update(each)
        if team.size > 1 and not team.shards:
            self._add_up_gradients()
        targets = sum(len(example.targets) for example in examples)
        means = {name: total / targets for name, total in sums.items()}
        return means | {"loss": sums["loss"] / tokens}

    def _backward(self, batch: list[Example], loss: Loss, divisor: float) -> dict[str, float]:
        """Returns the sum of each of the loss's terms."""
        self._watch()
        with self._memory():
            pack = Pack(batch, self.model.device)
            with phase("model"):
                with self.model.computing():
                    terms = loss(self.model.network, pack)
                (terms["loss"].sum() / divisor).backward()
                return {name: term.sum().item() for name, term in terms.items()}

    def _add_up_gradients(self) -> None:
        """Once an update, so each process takes as many micro-batches as it has, or none."""
        reached = np.any(self.team.gather([w.grad is not None for w in self._weights]), axis=0)
        sent = []
        for weight in (self._weights[at] for at in np.flatnonzero(reached)):
            if weight.grad is None:
                weight.grad = torch.zeros_like(weight)
            sent.append(torch.distributed.all_reduce(weight.grad, async_op=True))
        for each in sent:
            each.wait()

    def update(
        self, examples: Sequence[Example], loss: Loss, tokens: float, lr_scale: float = 1.0
    ) -> dict[str, float]:
        """With no examples there is no step, so momentum alone never moves the weights."""
        if not examples:
            return {"loss": 0.0, "grad_norm": 0.0}
        figures = self.accumulate(examples, loss, tokens)
        most = self._settings.max_grad_norm
        norm = whole(nn.utils.clip_grad_norm_(self._weights, most, foreach=True))
        if not (norm.isfinite() and math.isfinite(figures["loss"])):
            raise Mistake(f"The loss or its gradient is not finite. {DIVERGED}")
        for optimizer in self._optimizers:
            optimizer.param_groups[0]["lr"] = self._settings.lr * lr_scale
            with self._memory(), phase("optimizer"):
                optimizer.step()
            optimizer.zero_grad()
        return figures | {"grad_norm": norm.item()}

    def read(self, examples: Sequence[Example], reading: Reading) -> list[Floats]:
        """The model's value at each target, with no gradient. Every process gives all."""
        team, budget = self.team, self._settings.micro_batch_tokens
        if team.shards:  # each pass needs every process
            return read(self.model, examples, reading, budget, self._key)
        mine = read(self.model, team.share(examples), reading, budget, self._key)
        return [values for share in team.gather(mine) for values in share]

    def rehearse(self, longest: int, loss: Loss) -> None:
        """Take as much memory as an update on episodes this long can, and change nothing."""
        budget = min(self._settings.micro_batch_tokens, self.model.context)
        with self._memory():
            moments = [torch.zeros_like(weight) for weight in self._weights * 2]  # Adam's
        for _ in range(2):  # the second finds the first's gradient there
            self._backward([_blank(max(longest, budget))], loss, 1)
        self.model.network.zero_grad()
        del moments

    def _memory(self) -> AbstractContextManager[None]:
        advice = f"Lower {self._key}.micro_batch_tokens from {self._settings.micro_batch_tokens}"
        advice += ", or set model.recompute=true" * (not self.model.recompute)
        return short_of_memory("learning", f"{advice}. Beside vLLM, lowering engine.memory helps.")

    def snapshot(self) -> Callable[[Path], None]:
        """Every process takes it, and one writes it. It is the same however many there are."""
        if not all(whole(weight).isfinite().all() for weight in self._weights):
            raise Mistake("An update made weights that are not finite. Lower the learning rate.")
        write_model = self._model_snapshot()
        states = [
            _mapped(optimizer, optimizer.state_dict(), lambda _, tensor: whole(tensor).cpu())
            for optimizer in self._optimizers
        ]

        def write(folder: Path) -> None:
            folder.mkdir(parents=True, exist_ok=True)
            write_model(folder)
            with (folder / _STATE).open("wb") as file:  # given a path, torch hides why it failed
                torch.save(states, file)

        return write

    def _model_snapshot(self) -> Callable[[Path], None]:
        weights = self.model.weights()

        def write(folder: Path) -> None:
            self.model.save(folder, weights)
            self.model.template.tokenizer.save_pretrained(folder)

        return write

    def restore(self, folder: Path) -> None:
        """Restore the optimizer. The model is loaded from the same folder beforehand."""
        try:
            states = torch.load(folder / _STATE, map_location="cpu", weights_only=True)
        except (OSError, RuntimeError, UnpicklingError):
            raise Mistake(
                f"{folder / _STATE} is missing, or holds more than an optimizer's tensors. To "
                "start a new run from these weights, give the run as policy=."
            ) from None
        for optimizer, state in zip(self._optimizers, states, strict=True):
            optimizer.load_state_dict(_mapped(optimizer, state, sharded_like))


def _mapped(
    optimizer: torch.optim.Optimizer,
    saved: dict[str, Any],
    change: Callable[[Tensor, Tensor], Tensor],
) -> dict[str, Any]:
    """An optimizer's state, with `change(weight, tensor)` for each tensor."""
    weights = optimizer.param_groups[0]["params"]
    state = {
        at: {name: change(weights[at], tensor) for name, tensor in tensors.items()}
        for at, tensors in sorted(saved["state"].items())
    }
    return saved | {"state": state}


def _blank(length: int) -> Example:
    """An example with a target at every token, and no weight on any."""
    tokens, zeros = np.zeros(length, dtype=np.int64), np.zeros(length)
    return Example(tokens, np.arange(length), tokens, zeros, zeros)
