"""A user's word lists and tables, as one table."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cia.envs.names import Names, joined
from cia.envs.twenty_q.table import Table, packaged_table
from cia.episode import Task
from cia.mistakes import Mistake
from cia.tasks.files import Entry, TaskFiles, split_column
from cia.tasks.rows import Rows, read_rows
from cia.tasks.yes_no import BLANK, is_remark, yes_no

_PUBLISHED = {"golden_answers": "secret"}  # in the authors' parquet file


def read_table(files: TaskFiles) -> tuple[Table, list[Entry], list[str]]:
    """The table, its tasks, and what a run should say of them.

    If no file has questions, the packaged table answers for the secrets that it knows.
    """
    notes: list[str] = []
    things: dict[str, int] = {}  # by joined name
    names: list[str] = []
    questions: dict[str, int] = {}
    blocks: list[tuple[Rows, list[int], list[int], NDArray[np.int8]]] = []

    def read(path: Path) -> Iterator[Entry]:
        rows = read_rows(path, ("secret",), ("split",), aliases=_PUBLISHED)
        own = [column for column in rows.columns if column not in ("secret", "split")]
        if remarks := [column for column in own if is_remark(rows, column)]:
            notes.append(
                f"Not read from {path.name}, since they are not yes or no: {', '.join(remarks)}."
            )
        asked = [column for column in own if column not in remarks]
        places = []
        for secret, split in zip(rows.column("secret"), split_column(rows), strict=True):
            places.append(place := things.setdefault(joined(secret), len(things)))
            if place == len(names):
                names.append(secret)
            yield Task(names[place], names[place]), split
        columns = [questions.setdefault(question, len(questions)) for question in asked]
        blocks.append((rows, places, columns, yes_no(rows, asked)))

    entries = files.read(read)
    if not questions:
        return _from_packaged(names), entries, notes
    cells = np.full((len(names), len(questions)), BLANK, dtype=np.int8)
    for rows, places, columns, block in blocks:
        index = np.array(columns, dtype=np.int64)
        for at, (place, row) in enumerate(zip(places, block, strict=True)):
            held = cells[place, index]
            if (clash := (held != row) & (held != BLANK) & (row != BLANK)).any():
                raise Mistake(
                    f"{rows.where(at)}: {names[place]} came earlier with the other answer to "
                    f'"{list(questions)[columns[clash.argmax()]]}". Keep one row for each secret.'
                )
            cells[place, index] = np.minimum(held, row)
    return Table(names, list(questions), cells), entries, notes


def _from_packaged(secrets: list[str]) -> Table:
    packaged = packaged_table()
    known, rows = Names(packaged.things), {name: at for at, name in enumerate(packaged.things)}
    found = np.array([rows.get(known.find(secret) or "", -1) for secret in secrets])
    table = packaged.take(found)
    table.cells[found < 0] = BLANK
    return replace(table, things=secrets)
