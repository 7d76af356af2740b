"""One optimizer step over any number of micro-batches."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import nn

from cia.learner.losses import Loss
from cia.learner.optimizers import optimizers_for
from cia.learner.packing import Example, Pack, micro_batches
from cia.mistakes import Mistake
from cia.models.model import Model
from cia.settings import OptimizerSettings

_STATE = "optimizer.pt"


class Learner:
    def __init__(self, model: Model, settings: OptimizerSettings) -> None:
        self.model = model
        self._settings = settings
        self._weights = [weight for weight in model.network.parameters() if weight.requires_grad]
        self._optimizers = optimizers_for(model.network, settings)

    def accumulate(
        self, examples: Sequence[Example], loss: Loss, tokens: float
    ) -> dict[str, float]:
        """Add the gradient of the summed loss over `tokens`, whatever the micro-batches are.

        Returns that loss, and the loss's other figures as means over the targets.
        """
        model = self.model
        sums: Counter[str] = Counter()
        for batch in micro_batches(examples, self._settings.micro_batch_tokens):
            with model.computing():
                terms = loss(model.network, Pack(batch, model.device))
            (terms["loss"].sum() / tokens).backward()
            sums.update({name: term.sum().item() for name, term in terms.items()})
        targets = sum(len(example.targets) for example in examples)
        means = {name: total / targets for name, total in sums.items()}
        return means | {"loss": sums["loss"] / tokens}

    def update(
        self, examples: Sequence[Example], loss: Loss, tokens: float, lr_scale: float = 1.0
    ) -> dict[str, float]:
        """With no examples there is no step, so momentum alone never moves the weights."""
        if not examples:
            return {"loss": 0.0, "grad_norm": 0.0}
        figures = self.accumulate(examples, loss, tokens)
        norm = nn.utils.clip_grad_norm_(self._weights, self._settings.max_grad_norm, foreach=True)
        if not norm.isfinite():
            raise Mistake(
                "The gradient is not finite, so training stopped before it reached the weights. "
                "Lower the learning rate, or set model.dtype=float32."
            )
        for optimizer in self._optimizers:
            optimizer.param_groups[0]["lr"] = self._settings.lr * lr_scale
            optimizer.step()
            optimizer.zero_grad()
        return figures | {"grad_norm": norm.item()}

    def save(self, folder: Path) -> None:
        self.model.save(folder)
        torch.save([optimizer.state_dict() for optimizer in self._optimizers], folder / _STATE)

    def restore(self, folder: Path) -> None:
        """Restore the optimizer. The model is loaded from the same folder beforehand."""
        states = torch.load(folder / _STATE, map_location="cpu", weights_only=True)
        for optimizer, state in zip(self._optimizers, states, strict=True):
            optimizer.load_state_dict(state)
