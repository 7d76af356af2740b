"""Exercise: a few questions about a user, then one recommendation (after CURIO, 2504.03206)."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import NamedTuple

from cia.envs.base import Env
from cia.envs.data import read_yaml
from cia.envs.topics import Topics
from cia.envs.words import Keywords, listed, stated
from cia.envs.world import INVALID, Move, Moves
from cia.episode import Split, Task
from cia.mistakes import Count
from cia.seeds import stream
from cia.tasks.splits import Splits, draw_splits

USERS = 1200
_SHARES: tuple[Split, ...] = ("train", "train", "validation", "train", "train", "test")
_DATA = read_yaml(Path(__file__).with_name("people.yaml"))
_ATTRIBUTES = _DATA["attributes"]
_RECOMMENDING = re.compile(
    r"\b(?:recommend|suggest|you should|go (?:for|with)|would (?:suit|be)|is (?:the )?best)|^try\b",
    re.IGNORECASE,
)


class Needs(NamedTuple):
    """The five attributes that matter."""

    injured: bool
    outdoors: bool
    extroverted: bool
    low_income: bool
    motivated: bool

    @property
    def strategy(self) -> str:
        if self.injured:
            return "park walks" if self.outdoors else "yoga"
        if self.outdoors:
            return "a team sport" if self.extroverted else "jogging"
        if self.low_income:
            return "a discounted gym"
        if self.extroverted:
            return "a group class"
        return "home equipment" if self.motivated else "a personal trainer"


_NEEDS = [Needs(*values) for values in product((False, True), repeat=5)]
_SHARING = Counter(needs.strategy for needs in _NEEDS)
_PRIOR = [1 / len(_SHARING) / _SHARING[needs.strategy] for needs in _NEEDS]  # even by strategy
_IDLE = {name: listed(entry["values"]) for name, entry in _ATTRIBUTES.items() if "values" in entry}
Idle = tuple[str, ...]  # the values of the fifteen attributes that don't matter


def _user(number: int) -> Task:
    rng = stream("exercise", number)
    needs = _NEEDS[rng.choice(len(_NEEDS), p=_PRIOR)]
    idle = tuple(values[rng.integers(len(values))] for values in _IDLE.values())
    return Task(f"user-{number:04d}", needs.strategy, idle, needs)


def _says(idle: Idle, attribute: str) -> str:
    return str(_ATTRIBUTES[attribute]["says"].format(idle[list(_IDLE).index(attribute)]))


@dataclass(eq=False, kw_only=True)
class Exercise(Env):
    """`max_turns` counts the questions, and the recommendation comes on top."""

    max_turns: Count = 6

    TITLE = "Exercise"
    PROMPTS = read_yaml(Path(__file__).with_name("prompts.yaml"))
    ONE_GUESS = True
    WON = "That suits me."
    WRONG = "That doesn't suit me."
    UNKNOWN = "I can't tell."
    LAST_CALL = "What do you recommend?"

    @property
    def turn_limit(self) -> int:
        return self.max_turns + 1

    def make_tasks(self) -> Splits:
        self._topics = Topics(_ATTRIBUTES)
        self._strategies = Keywords({name: listed(w) for name, w in _DATA["strategies"].items()})
        return draw_splits(list(map(_user, range(USERS))), self.split_seed, shares=_SHARES)

    def alternatives(self, setting: Idle) -> dict[Task, float]:
        tasks = (Task("", needs.strategy, setting, needs) for needs in _NEEDS)
        return dict(zip(tasks, _PRIOR, strict=True))

    def scenario(self, setting: Idle) -> str:
        return " ".join(_says(setting, attribute) for attribute in ("name", "job"))

    def questions(self, setting: Idle) -> list[str]:
        return self._topics.questions

    def understand(self, text: str, setting: Idle) -> Move:
        """Mentioning a kind of exercise doesn't recommend it."""
        if guess := self.named(text):
            return guess
        chosen = self._strategies.chosen(filter(_RECOMMENDING.search, stated(text)))
        if len(chosen) > 1:
            return INVALID
        if chosen:
            return Move.guessing(chosen.pop())
        return self._topics.move(re.sub(r"(?i)\bwork(?:ing)? out\b", "exercise", text))

    def answer(self, task: Task, move: Move, earlier: Moves) -> str:
        if (attribute := str(move.about)) in _IDLE:
            return _says(task.setting, attribute)
        return self._topics.replies[attribute]["yes" if getattr(task.traits, attribute) else "no"]

    def leaks(self, task: Task, said: str, reply: str) -> bool:
        return False  # the model isn't told the strategy

    def size(self) -> str:
        return f"{USERS:,} users with {len(_ATTRIBUTES)} attributes"
