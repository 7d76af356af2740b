"""The outcome and the penalties that every reward shares, around one per-turn term."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from cia.episode import Beliefs, Episode, PerTurn, Rewards
from cia.mistakes import Finite

BeliefTerm = Callable[[Beliefs, bool], PerTurn]  # from the beliefs and whether the game was won


@dataclass(frozen=True)
class Reward:
    """The defaults are those of ΔBelief-RL (Auzina et al., arXiv 2602.12342)."""

    term: BeliefTerm | None = None
    weight: Finite = 0.1
    win: Finite = 2.0
    turn_cost: Finite = 0.05
    invalid_cost: Finite = 5.0
    repeat_cost: Finite = 1.0

    @property
    def needs_beliefs(self) -> bool:
        return self.term is not None

    def __call__(self, episode: Episode) -> Rewards:
        turns = len(episode.turns)
        outcome = self.win * episode.success - (self.turn_cost * turns if turns > 1 else 0)
        invalid = np.array([turn.ruling.invalid for turn in episode.turns], dtype=np.float64)
        repeated = np.array([turn.ruling.repeated for turn in episode.turns], dtype=np.float64)
        channels = {"penalty": 0.0 - self.invalid_cost * invalid - self.repeat_cost * repeated}
        if self.term is not None:
            assert episode.beliefs is not None
            channels["belief"] = self.weight * self.term(episode.beliefs, episode.won)
        return Rewards(outcome, channels)
