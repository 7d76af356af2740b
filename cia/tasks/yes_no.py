"""A table's yes/no answers, however they are spelled."""

import re

import numpy as np
from numpy.typing import NDArray

from cia.mistakes import Mistake
from cia.tasks.formats import Cell, folded, trimmed
from cia.tasks.rows import Rows

NO, YES, BLANK = 0, 1, 2

_BLANKS = ("", "?", "-", "–", "—", "unknown", "n/a", "#n/a", "na", "<na>", "nan", "null", "none")
_SPELLINGS = {
    **dict.fromkeys(("no", "n", "false"), NO),
    **dict.fromkeys(("yes", "y", "true"), YES),
    **dict.fromkeys(_BLANKS, BLANK),
}
_UNREADABLE = 3
_SAMPLED_ROWS = 1000


class _Codes(dict[Cell, int]):
    """Each distinct cell's code, worked out once."""

    def __missing__(self, cell: Cell) -> int:
        text = folded(cell).removesuffix(".")
        number = re.fullmatch(r"([01])([.,]0+)?(e[+-]?0+)?", text)
        self[cell] = code = int(number[1]) if number else _SPELLINGS.get(text, _UNREADABLE)
        return code


def is_remark(rows: Rows, column: str) -> bool:
    """Whether a column is plainly no question: it doesn't ask, and most of its cells are text."""
    if "?" in column:
        return False
    at, code = rows.columns.index(column), _Codes()
    codes = [code[row[at]] for row in rows.cells[:_SAMPLED_ROWS]]
    return codes.count(_UNREADABLE) > codes.count(YES) + codes.count(NO)


def yes_no(rows: Rows, columns: list[str]) -> NDArray[np.int8]:
    """NO, YES or BLANK, as [rows, columns]."""
    code = _Codes().__getitem__
    # Coding whole rows and then choosing columns is faster than choosing in each row.
    coded = np.frombuffer(b"".join(bytes(map(code, row)) for row in rows.cells), np.int8)
    place = {name: at for at, name in enumerate(rows.columns)}
    chosen = [place[name] for name in columns]
    answers = coded.reshape(len(rows.cells), len(rows.columns)).take(chosen, axis=1)
    if (unreadable := answers == _UNREADABLE).any():
        row, column = divmod(int(unreadable.argmax()), len(columns))
        raise Mistake(
            f"{rows.where(row)}, column {columns[column]!r}: "
            f"{trimmed(rows.cells[row][chosen[column]])[:40]!r} is not yes or no. Write yes or "
            "no, leave the cell blank, or delete the column if it is not a question."
        )
    return answers
