"""Finds what a table says to a question, however the question is worded."""

import re

import numpy as np
from numpy.typing import NDArray

from cia.envs.twenty_q.table import Table


class Questions:
    def __init__(self, table: Table) -> None:
        self._cells = table.cells
        self._columns = {_words(text): at for at, text in enumerate(table.questions)}

    def look_up(self, text: str) -> tuple[str, NDArray[np.int8]] | None:
        """A key that is equal for wordings that ask the same, and the answer for each thing."""
        column = self._columns.get(key := _words(text))
        return None if column is None else (key, self._cells[:, column])


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))
