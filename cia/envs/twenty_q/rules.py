"""The rules of the game, and the replies that the table gives."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cia.envs.names import Names, same_name
from cia.envs.twenty_q.reading import read
from cia.envs.twenty_q.table import BLANK, NO, Table
from cia.episode import Floats, Ruling, Span, Speech, Turn

WON, INVALID = 3, 4
REPLIES = ("No", "Yes", "I can't tell", "You got it", "Ask one yes/no question")


@dataclass(frozen=True, eq=False)
class Move:
    """A speech as the table understands it."""

    key: tuple[str, str] | None  # equal for moves that ask the same; None if it is invalid
    replies: NDArray[np.int8]  # [things]: the reply that it would get under each secret
    name: Span | None = None


class World:
    """A table that can be asked questions. `names` may know more things than it holds."""

    def __init__(self, table: Table, names: Names) -> None:
        self.table = table
        self.rows = {thing: row for row, thing in enumerate(table.things)}
        self.names = names
        self._columns = {read(text).wording: at for at, text in enumerate(table.questions)}
        self._invalid = Move(None, self._always(INVALID))
        self._understand = lru_cache(maxsize=16_384)(self._understand_text)

    def understand(self, speech: Speech) -> Move:
        return self._invalid if speech.cut else self._understand(speech.text)

    def _understand_text(self, text: str) -> Move:
        reading = read(text)
        if reading.name and (thing := self.names.find(reading.name)):
            replies = self._always(NO)
            if thing in self.rows:
                replies[self.rows[thing]] = WON
            return Move(("guess", thing), replies, reading.span)
        column = self._columns.get(reading.wording)
        if column is None and reading.name and reading.quoted:
            # It may be another word for the secret, so "No" could be a lie.
            return Move(("guess", reading.name), self._always(BLANK), reading.span)
        if not reading.yes_no:
            return self._invalid
        replies = self._always(BLANK) if column is None else self.table.cells[:, column]
        return Move(("question", reading.wording), replies)

    def _always(self, reply: int) -> NDArray[np.int8]:
        return np.full(len(self.rows), reply, dtype=np.int8)


class Referee:
    """Rules on the speeches of one game. The secret need not be in the table."""

    def __init__(self, world: World, secret: str) -> None:
        self._world = world
        self._secret = secret
        self._row = world.rows.get(world.names.find(secret) or "")
        self._asked: set[tuple[str, str] | None] = set()

    def __call__(self, speech: Speech) -> Ruling:
        move = self._world.understand(speech)
        if self._wins(speech, move):
            return Ruling(won=True, name=read(speech.text).span)
        if move.key is None:
            return Ruling(invalid=True)
        repeated = move.key in self._asked
        self._asked.add(move.key)
        return Ruling(repeated=repeated, name=move.name)

    def _wins(self, speech: Speech, move: Move) -> bool:
        if self._row is not None:
            return bool(move.replies[self._row] == WON)
        name = read(speech.text).name
        return not speech.cut and name is not None and same_name(name, self._secret)


class Deduction:
    """Which things fit every reply so far. It knows only what was said aloud."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.possible = np.ones(len(world.rows), dtype=bool)

    def update(self, speech: Speech, reply: str) -> None:
        self.possible &= self._world.understand(speech).replies == REPLIES.index(reply)


class FactsGame:
    """One game against the user who answers from the table."""

    def __init__(self, world: World, secret: str) -> None:
        self._world = world
        self._row = world.rows[secret]
        self._referee = Referee(world, secret)
        self._deduction = Deduction(world)

    async def step(self, speech: Speech) -> Turn:
        reply = REPLIES[self._world.understand(speech).replies[self._row]]
        self._deduction.update(speech, reply)
        return Turn(speech, self._referee(speech), reply)

    def posterior(self) -> Floats:
        possible = self._deduction.possible
        return possible / np.float64(possible.sum())
