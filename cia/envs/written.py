"""Cases written in free text, which only a model can play and only a judge can rule on."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

from cia.envs.base import Env
from cia.envs.names import joined
from cia.envs.world import Move, Moves
from cia.episode import Split, Task
from cia.seeds import digest
from cia.tasks.files import Entry, deal
from cia.tasks.splits import Splits


@dataclass(eq=False, kw_only=True)
class WrittenCases(Env):
    """A task's setting is what the agent is told, and its traits are what only the user knows."""

    FREE_TEXT = JUDGED = True
    OPENERS: ClassVar[tuple[str, ...]]  # for the scripted players, who can't read a case

    @abstractmethod
    def read(self, path: Path) -> Iterator[Entry]: ...

    @abstractmethod
    def is_claim(self, text: str) -> bool:
        """Whether the judge should see it."""

    def identity(self, task: Task) -> str:
        """Equal for cases with the same answer, which must stay in one split."""
        return joined(task.secret)

    def make_tasks(self) -> Splits:
        entries = self.files.read(self.read)
        has_splits = any(split for _, split in entries)
        hold_out = has_splits if self.hold_out is None else self.hold_out
        splits, self.notes = deal(entries, self.identity, self.split_seed, hold_out)
        return splits

    def scenario(self, setting: str) -> str:
        return setting

    def questions(self, setting: str) -> tuple[str, ...]:
        return self.OPENERS

    def understand(self, text: str, setting: str) -> Move:
        """Form alone makes a claim. If a name did, trying the wrong ones would cost nothing."""
        move = Move.unknown(text)
        if not (self.guess_span(text) or self.is_claim(text)):
            return move
        return replace(self.named(text) or move, kind="claim")

    def answer(self, task: Task, move: Move, earlier: Moves) -> str:
        return self.UNKNOWN

    def dossier(self, task: Task) -> str:
        return str(task.traits)

    def size(self) -> str:
        return f"{len(self.all_tasks):,} written cases"


def case(told: str, secret: str, known: str, split: Split | None) -> Entry:
    return Task(digest(told, secret, known)[:12], secret, told, known), split
