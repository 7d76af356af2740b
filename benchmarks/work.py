"""The arithmetic that a step can't do without, and the most that this machine does in a second."""

from dataclasses import dataclass
from statistics import fmean
from time import perf_counter

import numpy as np
import torch
from torch.nn.functional import linear

from benchmarks.script import Script
from benchmarks.shape import Shape
from cia.envs.twenty_q import TwentyQuestions
from cia.machine import give_back_memory
from cia.models.blueprint import blueprint
from cia.models.kernels import has_onednn, onednn_linear
from cia.settings import ModelSettings


@dataclass(frozen=True)
class Work:
    tokens: int  # in all the episodes, up to each one's last spoken token
    distinct_tokens: int  # with a prompt that episodes share counted once
    flops: float


def work(settings: ModelSettings, shape: Shape) -> Work:
    """Of a Llama or Qwen with LoRA. No padding, masked product or repeated pass counts."""
    config, template = blueprint(settings, TwentyQuestions().phrases())
    width, inner = config.hidden_size, config.intermediate_size
    dim = getattr(config, "head_dim", width // config.num_attention_heads)
    heads, keys = config.num_attention_heads * dim, config.num_key_value_heads * dim
    matrices = [(width, heads)] * 2 + [(width, keys)] * 2 + [(width, inner)] * 3
    layers = config.num_hidden_layers
    body = 2 * layers * sum(rows * columns for rows, columns in matrices)
    adapter = 2 * layers * settings.lora_rank * sum(map(sum, matrices))
    logits, per_key = 2 * width * config.vocab_size, 4 * layers * heads

    script, turns, start = Script(shape, template), np.array(shape.lengths), shape.prompt_tokens
    prompts = shape.tasks if shape.own_briefings else 1
    ends = start + turns * (shape.turn_tokens + script.between) - script.between
    distinct = prompts * start + (ends - start).sum()
    pairs = (prompts * start**2 + (ends**2 - start**2).sum()) / 2  # of a query and a key it sees
    spoken = turns.sum() * shape.turn_tokens
    guesses = [template.guess(*script.guess(task.secret)) for task in script.split("train")]
    belief = fmean(
        (len(each.ids) - 1) * (body + start * per_key) + len(each.ids[each.scored_from :]) * logits
        for each in guesses
    )

    sample = distinct * body + pairs * per_key + spoken * logits
    believe = (shape.tasks + (turns - 1).sum()) * belief
    # Frozen weights get no gradient, so backward takes one product with them, and two otherwise.
    learn = distinct * (2 * body + 3 * adapter) + 3 * pairs * per_key + 2 * spoken * logits
    return Work(int(ends.sum()), int(distinct), float(sample + believe + learn))


def peak_flops_per_second(settings: ModelSettings) -> float:
    """The best of several large square matmuls."""
    best = 0.0
    for size in (4096, 8192) if settings.device == "cuda" else (1024, 2048):
        matrix = torch.randn(size, size).to(settings.device, getattr(torch, settings.dtype))
        for multiply in [linear, onednn_linear if has_onednn(matrix) else linear] * 2:
            started = perf_counter()
            for _ in range(8):
                product = multiply(matrix, matrix)
            product[0, 0].item()  # waits for the device
            best = max(best, 8 * 2 * size**3 / (perf_counter() - started))
    del matrix, product
    give_back_memory()
    return best
