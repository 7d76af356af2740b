"""ΔBelief-RL (Auzina et al., arXiv 2602.12342)."""

from dataclasses import dataclass

import numpy as np

from cia.episode import Beliefs, PerTurn


@dataclass(frozen=True)
class DeltaBelief:
    """The rise in the log-belief in the secret. A fall, and the winning turn, count as zero."""

    FORMULA = "max(log b′(u) − log b(u), 0), and 0 on the winning turn"
    distribution = False

    def __call__(self, beliefs: Beliefs) -> PerTurn:
        delta = np.diff(beliefs.log_p_secret)
        if beliefs.won:
            delta[-1] = 0
        return np.maximum(delta, 0)
