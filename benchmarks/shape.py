"""A scripted environment that fixes the work of a step, whatever the model says."""

from contextlib import nullcontext
from dataclasses import dataclass

import numpy as np

from cia.engines.template import ChatTemplate
from cia.envs.base import Env
from cia.envs.twenty_q import TwentyQuestions
from cia.envs.world import Move
from cia.episode import Speech, Task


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


@dataclass(frozen=True)
class CoinUser:
    """Answers at random."""

    rng: np.random.Generator | None = None

    def seat(self, env: Env, task: Task, rng: np.random.Generator) -> nullcontext["CoinUser"]:
        return nullcontext(CoinUser(rng))

    async def reply(self, said: str) -> str:
        return ("No", "Yes")[self.rng.integers(2)]


class FixedQuestions(TwentyQuestions):
    """20 Questions with a briefing of exactly the shape's length, in which all is a question."""

    def __init__(self, shape: Shape, template: ChatTemplate) -> None:
        super().__init__(max_turns=shape.turns)
        briefing = self.briefing(Task("", ""))
        briefing[0]["content"] += " think" * (
            shape.prompt_tokens - len(template.briefing(briefing))
        )
        assert len(template.briefing(self.briefing(Task("", "")))) == shape.prompt_tokens

    def move(self, speech: Speech, setting: None) -> Move:
        return Move("question")
