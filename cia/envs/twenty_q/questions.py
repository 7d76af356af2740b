"""Finds what a table says to a question, however the question is worded."""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from cia.envs.twenty_q.table import Table, packaged_facts
from cia.envs.twenty_q.wording import clause_predicate, predicate, words
from cia.tasks.yes_no import BLANK, NO, YES

T = TypeVar("T")
Answer = tuple[str, NDArray[np.int8]]  # a key, and [things] of NO, YES and BLANK
Meaning = tuple[str, bool]  # a question or a header, and whether it is negated

_JOINT = re.compile(" (and|or) ")
_NEGATION = re.compile(r"\b(?:not|no|non)\b")
# The start of a predicate that a second one may leave out: "made of wood or metal".
_FRAME = re.compile(r"(?:a|in|on|for|about|made of|has|can|does|you can|you|\w+ than) ")


class Questions:
    """The questions that a table can answer: its headers, and other wordings of them."""

    def __init__(self, table: Table) -> None:
        self._columns = dict(zip(table.questions, table.cells.T, strict=True))

    def look_up(self, text: str) -> Answer | None:
        """A key that is equal for wordings that ask the same, and the answer for each thing.

        A negation has another key. None means that the question is not understood.
        """
        header = text if text in self._columns else self._by_words.get(words(text))
        if header is not None:
            return self._answer(header, negated=False)
        if (asked := predicate(text)) is None:
            return None
        return self._single(asked) or self._joined(asked)

    def _single(self, asked: str) -> Answer | None:
        asked, negated = _without_not(asked)
        if meaning := self._meanings.get(asked):
            header, opposite = meaning
            return self._answer(header, negated != opposite)
        return None

    def _joined(self, asked: str) -> Answer | None:
        """Answers "A or B" and "A and B" by three-valued logic."""
        parts = _JOINT.split(asked)
        if len(parts) != 3 or _NEGATION.search(asked):  # "not A or B" reads two ways
            return None
        left, joint, right = parts
        if not _FRAME.match(clause_predicate(right)) and (frame := _FRAME.match(left)):
            right = frame[0] + right
        one, other = self._single(clause_predicate(left)), self._single(clause_predicate(right))
        if one is None or other is None:
            return None
        if one[0] == other[0]:
            return one
        deciding, otherwise = (YES, NO) if joint == "or" else (NO, YES)
        both = np.stack([one[1], other[1]])
        cells = np.select(
            [(both == deciding).any(axis=0), (both == otherwise).all(axis=0)],
            [deciding, otherwise],
            BLANK,
        )
        return f" {joint} ".join(sorted([one[0], other[0]])), cells.astype(np.int8)

    def _answer(self, header: str, negated: bool) -> Answer:
        cells = self._columns[header]
        if negated:
            return f"not [{header}]", np.where(cells == BLANK, cells, YES - cells)
        return f"[{header}]", cells

    @cached_property
    def _by_words(self) -> dict[str, str]:
        return _unambiguous((words(header), header) for header in self._columns)

    @cached_property
    def _meanings(self) -> dict[str, Meaning]:
        """The header that each predicate asks about. A header's own comes before a borrowed one."""
        known = _packaged_meanings()
        own = [
            (asked, (header, negated))
            for header in self._columns
            for asked, negated in map(_without_not, _header_predicates(header))
        ]
        facts = _unambiguous(
            (known[asked][0], (header, negated != known[asked][1]))
            for asked, (header, negated) in own
            if asked in known
        )
        borrowed = {
            asked: (facts[fact][0], opposite != facts[fact][1])
            for asked, (fact, opposite) in known.items()
            if fact in facts
        }
        return borrowed | _unambiguous(own)


@cache
def _packaged_meanings() -> dict[str, Meaning]:
    """The packaged question that each known predicate asks."""
    meanings: dict[str, Meaning] = {}
    for fact in packaged_facts().values():
        meanings[predicate(fact.question) or fact.question] = (fact.question, False)
        meanings |= {clause_predicate(w): (fact.question, False) for w in fact.wordings}
        meanings |= {clause_predicate(w): (fact.question, True) for w in fact.opposites}
    # "Is it animal?" may stand for "Is it an animal?", but never the other way round.
    bare = {asked[2:]: meaning for asked, meaning in meanings.items() if asked.startswith("a ")}
    return bare | meanings


def _header_predicates(header: str) -> list[str]:
    """A header that is a bare label, such as "venomous" or "barks", could be asked several ways."""
    if asked := predicate(header):
        return [asked]
    readings = [clause_predicate(f"{start} {header}") for start in ("", "does", "a")]
    for asked in [*readings, clause_predicate(f"has {header}")]:
        if _without_not(asked)[0] in _packaged_meanings():
            return [asked]
    return readings


def _without_not(asked: str) -> tuple[str, bool]:
    return asked.removeprefix("not "), asked.startswith("not ")


def _unambiguous(pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    """The pairs as a dict, less the keys that have two values."""
    values: dict[str, set[T]] = {}
    for key, value in pairs:
        values.setdefault(key, set()).add(value)
    return {key: found.pop() for key, found in values.items() if len(found) == 1}
