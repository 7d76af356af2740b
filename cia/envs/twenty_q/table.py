"""The table of things by facts, and the part of it that a small model plays on."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cia.envs.data import read_yaml
from cia.episode import Ints
from cia.mistakes import Mistake, nearest
from cia.tasks.yes_no import BLANK, NO, YES

FOLDER = Path(__file__).parent
_COMPARISON = re.compile(r"(\w+)([<>])([\d-]+)")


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


@dataclass(frozen=True)
class Fact:
    question: str
    wordings: list[str]  # clauses that ask the same
    opposites: list[str]  # clauses that ask the exact opposite


@cache
def packaged_facts() -> dict[str, Fact]:
    facts = {}
    for tag, line in read_yaml(FOLDER / "facts.yaml").items():
        question, mark, rest = line.partition("?")
        clauses = [clause for pattern in rest.split(";") for clause in _expand(pattern) if clause]
        facts[tag] = Fact(
            question + mark,
            wordings=[clause for clause in clauses if clause[0] != "~"],
            opposites=[clause[1:] for clause in clauses if clause[0] == "~"],
        )
    return facts


def _expand(pattern: str) -> list[str]:
    """Every way to choose from the groups of "a (house|) cat"."""
    choices = [part.split("|") for part in re.split("[()]", pattern)]
    return [" ".join("".join(chosen).split()) for chosen in product(*choices)]


@cache
def packaged_table() -> Table:
    facts, things = packaged_facts(), read_yaml(FOLDER / "things.yaml")
    columns = {tag: column for column, tag in enumerate(facts)}
    comparisons = [match for tag in facts if (match := _COMPARISON.fullmatch(tag))]
    # [things, 2]: the lowest and highest class. A thing that has none overlaps every class.
    scales = {match[1]: np.tile([-np.inf, np.inf], (len(things), 1)) for match in comparisons}
    cells = np.full((len(things), len(facts)), NO, dtype=np.int8)
    for row, (thing, tags) in enumerate(things.items()):
        for tag in tags.split():
            name, _, classes = tag.removesuffix("?").partition("=")
            if name in columns:
                cells[row, columns[name]] = YES if name == tag else BLANK
            elif name in scales:
                scales[name][row] = _classes(classes)
            else:
                raise Mistake(
                    f"things.yaml gives {thing} the fact {name}, which is not in facts.yaml. "
                    + nearest(name, facts)
                )
    for match in comparisons:
        (lowest, highest), (low, high) = scales[match[1]].T, _classes(match[3])
        above, below = lowest > high, highest < low
        yes, no = (above, below) if match[2] == ">" else (below, above)
        cells[:, columns[match[0]]] = np.select([yes, no], [YES, NO], BLANK)
    return Table(list(things), [fact.question for fact in facts.values()], cells)


def _classes(text: str) -> tuple[int, int]:
    """The ends of a range such as "4-6", or of a single class."""
    if (match := re.fullmatch(r"(\d+)(?:-(\d+))?", text)) is None:
        raise Mistake(f"A class must be a number or a range such as 4-6, not {text!r}.")
    return int(match[1]), int(match[2] or match[1])
