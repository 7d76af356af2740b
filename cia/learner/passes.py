"""Forward passes with no gradient, on examples packed as the learner packs them."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor, nn

from cia.episode import Floats
from cia.learner.packing import Example, Pack, micro_batches
from cia.machine import short_of_memory
from cia.models.model import Model
from cia.phases import phase

Reading = Callable[[Pack, nn.Module], Tensor]  # `Pack.log_probs` or `Pack.outputs`


@torch.no_grad()
def read(
    model: Model, examples: Sequence[Example], reading: Reading, budget: int, key: str
) -> list[Floats]:
    """Each example's value at each of its targets. `key` is the setting that `budget` follows."""
    found: dict[int, Floats] = {}
    for batch in micro_batches(examples, budget):
        with short_of_memory("scoring", f"Lower {key}.micro_batch_tokens."), model.computing():
            pack = Pack(batch, model.device)
            with phase("model"):
                values = reading(pack, model.network).cpu().double().numpy()
        ends = np.cumsum([len(example.targets) for example in batch])
        found.update(zip(map(id, batch), np.split(values, ends[:-1]), strict=True))
    return [found[id(example)] for example in examples]
