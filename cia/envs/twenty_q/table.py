"""The table of things by facts, and the part of it that a small model plays on."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray

from cia.episode import Floats, Ints
from cia.mistakes import Mistake, nearest

NO, YES, BLANK = 0, 1, 2
FOLDER = Path(__file__).parent


@dataclass(frozen=True, eq=False)
class Table:
    things: list[str]
    questions: list[str]
    cells: NDArray[np.int8]  # [things, questions] of NO, YES and BLANK

    def take(self, things: Ints, questions: Ints | None = None) -> "Table":
        questions = np.arange(len(self.questions)) if questions is None else questions
        return Table(
            [self.things[row] for row in things],
            [self.questions[column] for column in questions],
            self.cells[np.ix_(things, questions)],
        )

    def part(self, things: int, questions: int) -> "Table":
        """Things spread evenly over the table, with the questions that best tell them apart."""
        rows = np.linspace(0, len(self.things) - 1, things).round().astype(np.int64)
        if questions == len(self.questions):
            return self.take(rows)
        return self.take(rows, _telling_questions(self.cells[rows], questions))


def reply_entropy(cells: NDArray[np.int8]) -> Floats:
    """What each question would reveal about these equally likely things, in nats: [questions]."""
    shares = np.stack([(cells == reply).mean(axis=0) for reply in (NO, YES, BLANK)])
    entropy: Floats = -(shares * np.log(shares.clip(1e-12))).sum(axis=0)
    return entropy


def _telling_questions(cells: NDArray[np.int8], count: int) -> Ints:
    """Greedily, the questions that part the most look-alikes; then those that split most evenly."""
    yes, no = cells == YES, cells == NO
    evenness = np.minimum(yes.mean(axis=0), no.mean(axis=0))  # below 1, so it only breaks ties
    alike = np.ones((len(cells), len(cells)))  # pairs that no chosen question firmly tells apart
    chosen: list[int] = []
    for _ in range(count):
        gain = ((alike @ yes) * no).sum(axis=0) + evenness
        gain[chosen] = -1
        chosen.append(best := int(gain.argmax()))
        parted = np.outer(yes[:, best], no[:, best])
        alike[parted | parted.T] = 0
    return np.sort(chosen)


def read_yaml(name: str) -> dict[str, Any]:
    """One of this environment's files. The base loader keeps names such as "no" as text."""
    try:
        with (FOLDER / name).open(encoding="utf-8") as file:
            return dict(yaml.load(file, yaml.BaseLoader))
    except yaml.YAMLError as error:
        raise Mistake(f"{name} is not valid YAML: {error}") from None


@cache
def packaged_table() -> Table:
    facts, things = read_yaml("facts.yaml"), read_yaml("things.yaml")
    columns = {tag: column for column, tag in enumerate(facts)}
    cells = np.full((len(things), len(facts)), NO, dtype=np.int8)
    for row, (thing, tags) in enumerate(things.items()):
        for tag in tags.split():
            if (fact := tag.removesuffix("?")) not in columns:
                raise Mistake(
                    f"things.yaml gives {thing} the fact {fact}, which is not in facts.yaml. "
                    + nearest(fact, facts)
                )
            cells[row, columns[fact]] = YES if fact == tag else BLANK
    return Table(list(things), list(facts.values()), cells)
