"""20 Questions: the agent asks yes/no questions about a secret thing, and wins by naming it."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cia.envs.base import Env
from cia.envs.data import read_yaml
from cia.envs.names import Names, joined, same_name, singulars
from cia.envs.reading import read
from cia.envs.twenty_q.files import read_table
from cia.envs.twenty_q.questions import Questions
from cia.envs.twenty_q.table import Table, packaged_table
from cia.envs.words import mentions
from cia.envs.world import INVALID, Move, Moves, Replies, World
from cia.episode import Speech, Task
from cia.mistakes import Count, Mistake
from cia.tasks.files import deal
from cia.tasks.splits import Splits, draw_splits
from cia.tasks.yes_no import BLANK, NO

REPLIES = ("No", "Yes", Env.UNKNOWN, Env.WON)  # the first three are a cell's values


@dataclass(eq=False, kw_only=True)
class TwentyQuestions(Env):
    """`things` and `facts` cut the table down to a part of that size."""

    things: Count | None = None
    facts: Count | None = None
    lenient: bool = False

    TITLE = "20 Questions"
    PROMPTS = read_yaml(Path(__file__).with_name("prompts.yaml"))
    PUBLISHED = "twenty_q"
    YES_NO = True
    INVALID = "Ask one yes/no question"

    def make_tasks(self) -> Splits:
        # Splits are drawn over the whole table, so a thing is held out in every part or in none.
        if self.tasks:
            self._whole, entries, self.notes = read_table(self.files)
            hold_out, kin = self.hold_out is not False, singulars(self._whole.things)
            splits, notes = deal(entries, lambda task: kin[task.id], self.split_seed, hold_out)
            self.notes += notes
        else:
            self._whole = packaged_table()
            splits = draw_splits([Task(t, t) for t in self._whole.things], self.split_seed)
        self._whole_splits = splits
        self.table = self._part()
        self._questions = Questions(self.table)
        kept = set(self.table.things)
        return {name: [t for t in tasks if t.secret in kept] for name, tasks in splits.items()}

    def _part(self) -> Table:
        whole = self._whole
        all_things, all_facts = whole.cells.shape
        things, facts = self.things or all_things, self.facts or all_facts
        if things > all_things:
            raise Mistake(f"env.things is {things}, but the table has {all_things}.")
        if facts > all_facts:
            raise Mistake(f"env.facts is {facts}, but the table has {all_facts}.")
        return whole if (things, facts) == whole.cells.shape else whole.part(things, facts)

    @cached_property
    def secrets(self) -> list[str]:
        return self.table.things

    @cached_property
    def names(self) -> Names:
        return Names(self._whole.things)

    @cached_property
    def held_out_secrets(self) -> set[str]:
        return set(self._whole.things) - {task.secret for task in self._whole_splits["train"]}

    @cached_property
    def _blank_rows(self) -> NDArray[np.bool_]:
        return np.asarray((self.table.cells == BLANK).all(axis=1))

    def unknown_to_facts(self) -> list[str]:
        return [self.secrets[row] for row in np.flatnonzero(self._blank_rows)]

    def questions(self, setting: None) -> list[str]:
        return self.table.questions

    def understand(self, text: str, setting: None) -> Move:
        """A name with no quotes may be a question too: "Is it an animal?" is yes for a dog."""
        reading, named = read(text), self.named(text)
        if named and (reading.quoted or text == self.proposal(str(named.guess))):
            return named
        found = self._questions.look_up(text)
        if not found and reading.body != text:
            found = self._questions.look_up(reading.body)
        if found:
            key, cells = found
            return Move("question", key, named.guess if named else None, detail=cells)
        if named:
            return replace(named, kind="question")
        if reading.name and reading.quoted:  # it may be another word for the secret
            return Move("unknown", ("guess", joined(reading.name)), name=reading.span)
        return Move.unknown(text) if reading.yes_no else INVALID

    def wins(self, task: Task, speech: Speech, move: Move) -> bool:
        if task.secret in self.secret_index:
            return move.guess == task.secret
        name = read(speech.text).name  # of a recorded game, whose secret may be any text
        return not speech.cut and name is not None and same_name(name, task.secret)

    def wins_leniently(self, task: Task, speech: Speech) -> bool:
        """As in the ΔBelief paper, any question that mentions the secret."""
        return mentions(speech.text, [task.secret]) and self.move(speech, None).kind != "invalid"

    def answer(self, task: Task, move: Move, earlier: Moves) -> str:
        return REPLIES[self._cells(move)[self.secret_index[task.secret]]]

    def _cells(self, move: Move) -> NDArray[np.int8]:
        """A question's answer under each secret: [things]."""
        if move.detail is not None:
            return np.asarray(move.detail)
        # A word of the user's own may name a whole kind, which the table can't rule out.
        return self._ruled_out if move.guess in self._single_things else self._no_idea

    @cached_property
    def _single_things(self) -> set[str]:
        return set(self._whole.things) - set(self.unknown_to_facts())

    @cached_property
    def _ruled_out(self) -> NDArray[np.int8]:
        return np.where(self._blank_rows, BLANK, NO).astype(np.int8)

    @cached_property
    def _no_idea(self) -> NDArray[np.int8]:
        return np.full(len(self.secrets), BLANK, np.int8)

    def replies(self, world: World, move: Move, earlier: Moves) -> Replies:
        """The plain way would ask once for each of thousands of things."""
        if move.kind == "invalid":
            return Replies([self.INVALID], np.zeros(len(world.tasks), np.int8))
        if move.kind == "question":
            codes = self._cells(move)[world.secrets]
        else:
            codes = np.full(len(world.tasks), NO if move.kind == "guess" else BLANK, np.int8)
        codes[world.secrets == self.secret_index.get(move.guess or "", -1)] = REPLIES.index(
            self.WON
        )
        return Replies(REPLIES, codes)

    def heard(self, setting: None, tasks: list[Task]) -> set[str]:
        return set(REPLIES)

    def dossier(self, task: Task) -> str:
        return ""

    def size(self) -> str:
        (things, facts), (all_things, all_facts) = self.table.cells.shape, self._whole.cells.shape
        size = f"{things:,} things by {facts} facts"
        if self.table is self._whole:
            return size
        return f"part of the table ({size}, out of {all_things:,} by {all_facts})"
