"""The 20 Questions environment."""

import copy
from collections import Counter
from typing import Self

import numpy as np

from cia.envs.base import Player, Script
from cia.envs.names import Names
from cia.envs.splits import draw_splits
from cia.envs.twenty_q.players import PLAYERS
from cia.envs.twenty_q.rules import REPLIES, FactsGame, Referee, World
from cia.envs.twenty_q.table import Table, packaged_table, read_yaml
from cia.episode import Message, Span, Split, Task
from cia.mistakes import Count, Mistake
from cia.seeds import digest


class TwentyQuestions:
    """The agent asks yes/no questions about a secret thing, and wins by guessing its name.

    `things` and `facts` cut the table down to a part of that size.
    """

    def __init__(
        self,
        max_turns: Count = 20,
        things: Count | None = None,
        facts: Count | None = None,
        split_seed: int = 0,
    ) -> None:
        self.max_turns = max_turns
        self._prompts: dict[str, str] = read_yaml("prompts.yaml")
        self._whole = whole = packaged_table()
        # Splits are drawn over the whole table, so a thing is held out in every part or in none.
        self._splits = draw_splits(whole.things, split_seed)
        self._names = Names(whole.things)
        things, facts = things or len(whole.things), facts or len(whole.questions)
        if things > len(whole.things):
            raise Mistake(f"env.things is {things}, but the table has {len(whole.things)}.")
        if facts > len(whole.questions):
            raise Mistake(f"env.facts is {facts}, but the table has {len(whole.questions)}.")
        self._play_on(whole.part(things, facts))
        if len({self._splits[thing] for thing in self.secrets}) < 3:
            raise Mistake(f"env.things={things} leaves a split with no secret. Raise it.")

    def _play_on(self, table: Table) -> None:
        self.table = table
        self._world = World(table, self._names)
        self._guesses = [self.guess(thing)[0] for thing in table.things]

    @property
    def secrets(self) -> list[str]:
        return self.table.things

    def tasks(self, split: Split) -> list[Task]:
        return [Task(thing, thing) for thing in self.secrets if self._splits[thing] == split]

    def held_out(self, secret: str) -> bool:
        thing = self._names.find(secret)
        return thing is not None and self._splits[thing] != "train"

    def training_world(self) -> Self:
        world = copy.copy(self)
        rows = np.flatnonzero([self._splits[thing] == "train" for thing in self.secrets])
        world._play_on(self.table.take(rows))
        return world

    def briefing(self, task: Task) -> list[Message]:
        return [
            {"role": "system", "content": self._prompts["system"]},
            {"role": "user", "content": self._prompts["opening"]},
        ]

    def start(self, task: Task, rng: np.random.Generator) -> FactsGame:
        return FactsGame(self._world, task.secret)

    def referee(self, task: Task) -> Referee:
        return Referee(self._world, task.secret)

    def guess(self, secret: str) -> tuple[str, Span]:
        before, _, after = self._prompts["guess"].partition("{secret}")
        return before + secret + after, (len(before), len(before) + len(secret))

    def player(self, script: Script, rng: np.random.Generator) -> Player:
        return PLAYERS[script](self._world, self._guesses, self.max_turns, rng)

    def phrases(self) -> list[str]:
        prompts = [self._prompts["system"], self._prompts["opening"]]
        return [*prompts, *REPLIES, *self.table.questions, *self._guesses]

    def describe(self) -> str:
        (things, facts), (all_things, all_facts) = self.table.cells.shape, self._whole.cells.shape
        size = f"{things} things by {facts} facts"
        if (things, facts) != (all_things, all_facts):
            size = f"part of the table ({size}, out of {all_things} by {all_facts})"
        counts = Counter(self._splits[thing] for thing in self.secrets)
        return (
            f"20 Questions on {size}, in {self.max_turns} turns; {counts['train']} training, "
            f"{counts['validation']} validation and {counts['test']} test secrets"
        )

    def fingerprint(self) -> str:
        whole = self._whole
        return digest(whole.things, whole.questions, whole.cells.tobytes(), self._prompts)
