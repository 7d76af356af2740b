"""A scripted game that fixes the work of a step, whatever the model says, for every arm alike."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import cycle

import numpy as np

from benchmarks.shape import Shape
from cia.engines.template import ChatTemplate
from cia.envs.base import Env
from cia.envs.twenty_q import TwentyQuestions
from cia.envs.world import Move
from cia.episode import Message, Speech, Task
from cia.seeds import batch, stream

_ANSWERS = ("No", "Yes")
_FILLER = " it"  # one token


@dataclass
class Speaker:
    shape: Shape
    turns: int
    rng: np.random.Generator
    heard: int = 0

    async def judge(self, said: str) -> bool:
        self.heard += 1
        return self.heard == self.turns < self.shape.turns

    async def reply(self, said: str) -> str:
        return reply(self.shape, self.rng)


def reply(shape: Shape, rng: np.random.Generator) -> str:
    return _ANSWERS[rng.integers(2)] + _FILLER * (shape.reply_words - 1)


@dataclass
class Talk:
    """An episode, as the other arms hold it."""

    task: Task
    turns: int
    ids: list[int]
    spoken: list[int] = field(default_factory=list)  # where the agent's tokens stand


class Script(TwentyQuestions):
    """The environment and its user. The agent's turns run to their limit, and so do prompts."""

    def __init__(self, shape: Shape, template: ChatTemplate) -> None:
        super().__init__(max_turns=shape.turns)
        self.shape, self.template = shape, template
        self._lengths = cycle(shape.lengths)
        template.stops = frozenset()

    def briefing(self, task: Task) -> list[Message]:
        system, opening = super().briefing(task)
        text = f"{task.id}. " * self.shape.own_briefings + system["content"]
        spare = self.shape.prompt_tokens - len(
            self.template.briefing([system | {"content": text}, opening])
        )
        return [system | {"content": text + _FILLER * spare}, opening]

    def move(self, speech: Speech, setting: None) -> Move:
        return Move("claim")

    def seat(self, env: Env, task: Task, rng: np.random.Generator) -> nullcontext[Speaker]:
        return nullcontext(Speaker(self.shape, next(self._lengths), rng))

    @property
    def between(self) -> int:
        """The tokens from the end of one turn to the start of the next."""
        return 1 + len(self.template.reply(reply(self.shape, stream(0))))

    @property
    def longest(self) -> int:
        shape = self.shape
        return shape.prompt_tokens + shape.turns * (shape.turn_tokens + self.between) - self.between

    def step_tasks(self, step: int) -> list[Task]:
        return batch(self.split("train"), self.shape.tasks, step, (0, "tasks"))

    def play(self, step: int, speak: Callable[[list[Talk]], list[list[int]]]) -> list[Talk]:
        """A step's episodes in lockstep. `speak` gets the open ones, which are equally long."""
        template, shape, rng = self.template, self.shape, stream(step)
        tasks = [task for task in self.step_tasks(step) for _ in range(shape.samples)]
        talks = [
            Talk(task, turns, list(template.briefing(self.briefing(task))))
            for task, turns in zip(tasks, shape.lengths, strict=True)
        ]
        for turn in range(shape.turns):
            waiting = [talk for talk in talks if turn < talk.turns]
            for talk, said in zip(waiting, speak(waiting), strict=True):
                talk.spoken += range(len(talk.ids), len(talk.ids) + len(said))
                talk.ids += said
                if turn + 1 < talk.turns:
                    talk.ids += [template.end_of_turn, *template.reply(reply(shape, rng))]
        return talks
