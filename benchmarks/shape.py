"""The models, and the shapes of a step: how many episodes, turns and tokens."""

from dataclasses import dataclass

import numpy as np

from cia.seeds import stream

SMOLLM2 = "HuggingFaceTB/SmolLM2-135M-Instruct"
QWEN3_1_7B = {
    "model_type": "qwen3",
    "num_hidden_layers": 28,
    "hidden_size": 2048,
    "intermediate_size": 6144,
    "num_attention_heads": 16,
    "num_key_value_heads": 8,
    "head_dim": 128,
    "vocab_size": 151_936,
    "max_position_embeddings": 40_960,
    "tie_word_embeddings": True,
}


@dataclass(frozen=True)
class Shape:
    name: str
    prompt_tokens: int
    tasks: int
    samples: int
    turns: int
    turn_tokens: int
    own_briefings: bool = False  # or else every task has the same prompt
    reply_words: int = 1
    fewest_turns: int | None = None  # if some episodes end early, in a win

    @property
    def episodes(self) -> int:
        return self.tasks * self.samples

    @property
    def lengths(self) -> list[int]:
        """Each episode's turns, spread evenly from the fewest to the most."""
        spread = np.linspace(self.fewest_turns or self.turns, self.turns, self.episodes)
        return stream("lengths").permutation(spread.round().astype(int)).tolist()


SHAPES = {
    shape.name: shape
    for shape in [
        Shape("reference", 221, tasks=1, samples=8, turns=8, turn_tokens=8),
        Shape("briefings", 192, 4, 4, turns=4, turn_tokens=16, own_briefings=True, reply_words=48),
        Shape("uneven", 221, tasks=8, samples=8, turns=20, turn_tokens=8, fewest_turns=2),
    ]
}
