"""A scripted environment that fixes the work of a step, whatever the model says."""

from dataclasses import dataclass

import numpy as np

from cia.engines.template import ChatTemplate
from cia.envs.twenty_q import TwentyQuestions
from cia.episode import Message, Ruling, Speech, Task, Turn


@dataclass(frozen=True)
class Shape:
    name: str
    prompt_tokens: int
    tasks: int
    samples: int
    turns: int
    turn_tokens: int

    @property
    def episodes(self) -> int:
        return self.tasks * self.samples


SHAPES = {
    shape.name: shape
    for shape in [
        Shape("reference", prompt_tokens=221, tasks=1, samples=8, turns=8, turn_tokens=8),
        Shape("wide", prompt_tokens=64, tasks=4, samples=8, turns=12, turn_tokens=10),
    ]
}


@dataclass
class CoinGame:
    """Answers at random, and never ends early."""

    rng: np.random.Generator

    async def step(self, speech: Speech) -> Turn:
        return Turn(speech, Ruling(), ("No", "Yes")[self.rng.integers(2)])


class FixedQuestions(TwentyQuestions):
    """20 Questions with a briefing of exactly the shape's length."""

    def __init__(self, shape: Shape, template: ChatTemplate) -> None:
        super().__init__(max_turns=shape.turns)
        self._briefing = super().briefing(Task("", ""))
        missing = shape.prompt_tokens - len(template.briefing(self._briefing))
        self._briefing[0]["content"] += " think" * missing
        assert len(template.briefing(self._briefing)) == shape.prompt_tokens

    def briefing(self, task: Task) -> list[Message]:
        return self._briefing

    def start(self, task: Task, rng: np.random.Generator) -> CoinGame:
        return CoinGame(rng)
