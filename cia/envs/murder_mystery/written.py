"""Mysteries in free text: PAPRIKA's, or a user's own."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from cia.envs.data import read_yaml
from cia.envs.words import stated
from cia.envs.written import WrittenCases, case
from cia.episode import Task
from cia.mistakes import Mistake
from cia.tasks import paper
from cia.tasks.files import Entry, split_column
from cia.tasks.rows import read_rows

PROMPTS = read_yaml(Path(__file__).with_name("prompts.yaml"))
_VILLAIN = "culprit|murderer|killer"
_SOMEBODY = r"\W*(?:the \w|none other|(?-i:[A-Z]))"
_ACCUSING = re.compile(
    r"\bi (?:\w+ )?(?:accuse|arrest|charge)\b|^\W*(?:accuse|arrest)\b"
    rf"|\b(?:{_VILLAIN})(?::| (?:is|was|must be) ){_SOMEBODY}|^it was (?:the \w+|(?-i:[A-Z]).*)\W*$"
    rf"|\b(?:is|was|are|must be) (?:the (?:\w+ )?(?:{_VILLAIN})|guilty)\b"
    rf"|(?<!one )(?<!body )(?<!ever )(?<!was )(?<!is )"
    rf"\b(?:did it\b|(?:killed|murdered) {_SOMEBODY})",
    re.IGNORECASE,
)
_CONFESSING = re.compile(r"\bi (?:killed|murdered|poisoned|confess)\b", re.IGNORECASE)
_CULPRIT = re.compile(  # PAPRIKA names the culprit only inside the story
    rf"(?:{_VILLAIN}) is (?:(?:an?|the) [^,.]+, (?=[A-Z]))?(?P<after>[^,]+?)(?:,| who)"
    rf"|(?P<before>(?:[A-Z][\w'’-]*\.? )*?[A-Z][\w'’-]*)(?:, [^,.]+,)? is the (?:{_VILLAIN})"
)


def charges(text: str) -> list[str]:
    """The clauses that accuse. Wondering aloud, asking and clearing somebody don't."""
    return list(filter(_ACCUSING.search, stated(text)))


@lru_cache(maxsize=65_536)
def names_a_culprit(reply: str) -> bool:
    """Whoever it names: were only the true name held back, holding it back would tell."""
    return bool(charges(reply)) or _CONFESSING.search(reply) is not None


@dataclass(eq=False, kw_only=True)
class WrittenMysteries(WrittenCases):
    TITLE = "Murder mystery"
    PROMPTS = PROMPTS
    PUBLISHED = "murder_mystery"
    ONE_GUESS = True
    WON = "You have found the culprit."
    WRONG = "You have accused the wrong person."
    UNKNOWN = "That turns up nothing."
    LAST_CALL = "Whom do you accuse?"
    OPENERS = ("Examine the scene.", "Question the witnesses.", "Check the suspects' alibis.")

    def read(self, path: Path) -> Iterator[Entry]:
        if (scenarios := paper.scenarios(path)) is None:
            rows = read_rows(path, ("briefing", "secret", "details"), ("split",))
            columns = map(rows.column, ("briefing", "secret", "details"))
            yield from map(case, *columns, split_column(rows))
            return
        for number, scenario in enumerate(scenarios, 1):
            if (found := _CULPRIT.search(scenario.hidden)) is None:
                raise Mistake(f'{path}: scenario {number} must say "The culprit is NAME, who…".')
            culprit = found["after"] or found["before"]
            yield case(scenario.told, culprit, scenario.hidden, scenario.split)

    def identity(self, task: Task) -> str:
        return task.id  # culprits of different cases may share a name

    def is_claim(self, text: str) -> bool:
        return bool(charges(text))

    def leaks(self, task: Task, said: str, reply: str) -> bool:
        return names_a_culprit(reply)
