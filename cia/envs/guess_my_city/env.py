"""Guess My City: the agent asks open questions, and wins by naming the user's city."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from cia.envs.base import Env
from cia.envs.data import read_yaml
from cia.envs.guess_my_city.cities import packaged, read_cities
from cia.envs.names import Names
from cia.envs.words import mentions, sentences
from cia.envs.world import INVALID, Move, Moves
from cia.episode import Task
from cia.mistakes import Count, Mistake
from cia.tasks.files import deal
from cia.tasks.splits import Splits, draw_splits

_OPENING_CLAUSE = re.compile(r"(?:based on|given|from|with|after|in that case)\b[^,]*,\s*", re.I)


@dataclass(eq=False, kw_only=True)
class GuessMyCity(Env):
    """`cities` plays on that many, spread evenly over the table."""

    cities: Count | None = None

    TITLE = "Guess My City"
    PROMPTS = read_yaml(Path(__file__).with_name("prompts.yaml"))
    PUBLISHED = "guess_my_city"
    WRONG = "That is not my city."
    UNKNOWN = "I can't tell."

    def make_tasks(self) -> Splits:
        self._topics, table = packaged()
        if self.tasks:
            first: dict[str, str] = {}  # a city that is listed under two names keeps the first
            entries = [
                (replace(task, secret=first.setdefault(task.traits.place, task.secret)), split)
                for task, split in self.files.read(read_cities)
            ]
            hold_out = self.hold_out is not False
            splits, self.notes = deal(entries, lambda task: task.secret, self.split_seed, hold_out)
            self._whole = [task for task, _ in entries]
        else:
            self._whole = [Task(name, name, traits=city) for name, city in table.items()]
            splits = draw_splits(self._whole, self.split_seed)
        total = len(self._whole)
        if (self.cities or 0) > total:
            raise Mistake(f"env.cities is {self.cities}, but the table has {total}.")
        kept = {self._whole[round(at)] for at in np.linspace(0, total - 1, self.cities or total)}
        return {name: [task for task in tasks if task in kept] for name, tasks in splits.items()}

    @cached_property
    def names(self) -> Names:
        others = {name: task.secret for task in self._whole for name in task.traits.guesses}
        return Names((task.secret for task in self._whole), others)

    def unknown_to_facts(self) -> list[str]:
        return [task.secret for task in self.all_tasks if not task.traits.values]

    def questions(self, setting: None) -> list[str]:
        return self._topics.questions

    def understand(self, text: str, setting: None) -> Move:
        """A guess may have talk around it, but not a second guess."""
        if guess := self.named(text):
            return guess
        guesses = []
        for sentence in sentences(text):
            opening = _OPENING_CLAUSE.match(sentence)
            rest = sentence[opening.end() if opening else 0 :].partition(", the ")[0]
            if (guess := self.named(rest)) and guess.name:
                shift = text.index(rest)
                guesses.append(replace(guess, name=(guess.name[0] + shift, guess.name[1] + shift)))
        if len(set(guesses)) > 1:
            return INVALID
        return guesses[0] if guesses else self._topics.move(text)

    def answer(self, task: Task, move: Move, earlier: Moves) -> str:
        values = dict(zip(self._topics.replies, task.traits.values, strict=False))
        topic = str(move.about)
        return self._topics.replies[topic][values[topic]] if values else self.UNKNOWN

    def dossier(self, task: Task) -> str:
        country = [f"Its country: {name}" for name in task.traits.countries[:1]]
        return "\n".join(country + [super().dossier(task)] * bool(task.traits.values))

    def leaks(self, task: Task, said: str, reply: str) -> bool:
        return mentions(reply, [*task.traits.names, *task.traits.countries])

    def size(self) -> str:
        if self.cities:
            return f"part of the table ({self.cities} cities out of {len(self._whole)})"
        return f"{len(self.all_tasks)} cities"
