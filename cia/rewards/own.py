"""A user's own term: a function in their file."""

import runpy
import traceback
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from cia.episode import Beliefs, PerTurn
from cia.mistakes import Mistake, nearest
from cia.seeds import stream


@dataclass(frozen=True)
class Own:
    function: str  # FILE.py:NAME
    distribution: bool = True

    FORMULA = "{function}(beliefs)"

    def try_out(self, candidates: int) -> None:
        """On a made-up win, so that it fails before any model loads."""
        log_p = np.log(stream("trial").dirichlet(np.ones(candidates), size=3))
        beliefs = Beliefs.over(log_p, 0, won=True)
        self(beliefs if self.distribution else Beliefs(beliefs.log_p_secret, won=True))

    @property
    def file(self) -> Path:
        return Path(self.function.rpartition(":")[0]).expanduser()

    @cached_property
    def _function(self) -> Any:
        name = self.function.rpartition(":")[2]
        if ":" not in self.function or not name.isidentifier():
            raise Mistake(f"{self.function} names no function. Write it as FILE.py:NAME.")
        if not self.file.is_file():
            raise Mistake(f"Can't read {self.file}: there is no such file.")
        try:
            defined = runpy.run_path(str(self.file))
        except Exception as error:
            raise self._explained(error) from None
        if not callable(defined.get(name)):
            functions = (key for key, value in defined.items() if callable(value))
            raise Mistake(f"{self.file} has no function {name}. {nearest(name, functions)}")
        return defined[name]

    def __call__(self, beliefs: Beliefs) -> PerTurn:
        function, turns = self._function, len(beliefs.log_p_secret) - 1
        try:
            term = np.array(function(beliefs.copy()), dtype=np.float64)
        except Exception as error:
            raise self._explained(error) from None
        if term.shape != (turns,):
            raise Mistake(
                f"{self.function} must give one number for each turn. For {turns} turns, and so "
                f"{turns + 1} beliefs, it gave the shape {term.shape}."
            )
        if not np.isfinite(term).all():
            raise Mistake(
                f"{self.function} gave {term[~np.isfinite(term)][0]}, and a reward must be finite. "
                "In log_p, a candidate that is ruled out is -inf."
            )
        return term

    def _explained(self, error: Exception) -> Mistake:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f", line {frame.lineno}," for frame in frames if frame.filename == str(self.file)]
        return Mistake(f"{self.file}{''.join(lines[-1:])} raised {type(error).__name__}: {error}")
