"""CURIO-style potential-based rewards (Wan et al., arXiv 2504.03206)."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from cia.episode import Beliefs, Floats, PerTurn
from cia.mistakes import Share


@dataclass(frozen=True)
class _Shaping:
    gamma: Share = 1.0  # must be the trainer's discount, or stalling pays
    terminal: Literal["keep", "zero"] = "keep"  # the potential after the last turn

    def _shape(self, potential: Floats) -> PerTurn:
        after = potential[1:].copy()
        if self.terminal == "zero":
            after[-1] = 0
        return self.gamma * after - potential[:-1]


class DiffAcc(_Shaping):
    """The gain in the belief in the secret."""

    def __call__(self, beliefs: Beliefs, won: bool) -> PerTurn:
        return self._shape(np.exp(beliefs.log_p_secret))


class DiffLogAcc(_Shaping):
    """The gain in the log-belief in the secret."""

    def __call__(self, beliefs: Beliefs, won: bool) -> PerTurn:
        return self._shape(beliefs.log_p_secret)
