"""The user's mistakes, and the ranges that settings must lie in."""

import difflib
import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated


class Mistake(Exception):
    """Something the user can fix. The message names the cause and the fix."""


class NoReply(Exception):
    """A model gave nothing usable. The episode is an error, and the run goes on."""


def nearest(typed: str, valid: Iterable[str]) -> str:
    """Ask whether the valid choice closest to what was typed is the one meant."""
    closest = difflib.get_close_matches(typed.lower(), list(valid), n=1, cutoff=0)
    return f"Did you mean {closest[0]}?" if closest else ""


@dataclass(frozen=True)
class Range:
    """The values that a setting may take, as `Annotated` metadata."""

    wording: str
    low: float = -math.inf
    high: float = math.inf
    open_below: bool = False

    def __contains__(self, value: float) -> bool:
        above = value > self.low if self.open_below else value >= self.low
        return above and value <= self.high and math.isfinite(value)


Count = Annotated[int, Range("1 or more, up to a billion", 1, 10**9)]
Whole = Annotated[int, Range("0 or more, up to a billion", 0, 10**9)]
Finite = Annotated[float, Range("a finite number")]
Positive = Annotated[float, Range("above 0", 0, open_below=True)]
NonNegative = Annotated[float, Range("0 or more", 0)]
Fraction = Annotated[float, Range("from 0 to 1", 0, 1)]
Share = Annotated[float, Range("above 0 and at most 1", 0, 1, open_below=True)]
