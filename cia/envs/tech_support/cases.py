"""A company's own support cases, or PAPRIKA's."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cia.envs.data import read_yaml
from cia.envs.words import content
from cia.envs.written import WrittenCases, case
from cia.episode import Task
from cia.tasks import paper
from cia.tasks.files import Entry, split_column
from cia.tasks.rows import read_rows

PROMPTS = read_yaml(Path(__file__).with_name("prompts.yaml"))
_LEAKED_SHARE = 0.6


@dataclass(eq=False, kw_only=True)
class ServiceCases(WrittenCases):
    """Any turn may hit on the fix, so the judge reads them all, and a miss doesn't end the talk."""

    TITLE = "Tech support"
    PROMPTS = PROMPTS
    PUBLISHED = "customer_service"
    WON = "That fixed it."
    UNKNOWN = "I'm not sure."
    OPENERS = ("When did it start?", "What have you tried?", "What exactly do you notice?")

    def read(self, path: Path) -> Iterator[Entry]:
        if (scenarios := paper.scenarios(path)) is not None:
            yield from (case(each.told, each.hidden, "", each.split) for each in scenarios)
            return
        rows = read_rows(path, ("complaint", "secret"), ("details", "fix", "split"))
        columns = map(rows.column, ("complaint", "secret", "details", "fix"))
        for complaint, fault, details, fix, split in zip(*columns, split_column(rows), strict=True):
            known = [f"Details: {details}"] * bool(details) + [f"The fix: {fix}"] * bool(fix)
            yield case(complaint, fault, "\n".join(known), split)

    def is_claim(self, text: str) -> bool:
        return True

    def leaks(self, task: Task, said: str, reply: str) -> bool:
        _, _, fix = task.traits.partition("The fix: ")
        return any(_spells_out(reply, each, task.setting) for each in (task.secret, fix))


def _spells_out(reply: str, answer: str, complaint: str) -> bool:
    """Whether a reply holds most of the words that tell the answer from the complaint."""
    telling = content(answer) - content(complaint) or content(answer)
    return len(telling & content(reply)) > _LEAKED_SHARE * len(telling)
