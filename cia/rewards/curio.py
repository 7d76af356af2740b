"""CURIO-style rewards (Wan et al., arXiv 2504.03206). The first three are potential-based."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from cia.episode import Beliefs, Floats, PerTurn
from cia.mistakes import Share


def entropy(log_p: Floats) -> Floats:
    """Along the last axis, in nats."""
    return -_expected(log_p, log_p)


def _expected(values: Floats, log_p: Floats) -> Floats:
    """What has no probability counts for nothing, even if it is infinite."""
    p = np.exp(log_p)
    return np.asarray((p * np.where(p > 0, values, 0)).sum(axis=-1))


@dataclass(frozen=True)
class Shaping:
    gamma: Share = 1.0  # must be the trainer's discount, or stalling pays
    terminal: Literal["keep", "zero"] = "keep"  # the potential after the last turn

    def shape(self, potential: Floats) -> PerTurn:
        after = potential[1:].copy()
        if self.terminal == "zero":
            after[-1] = 0
        return self.gamma * after - potential[:-1]


class DiffAcc(Shaping):
    """The gain in the belief in the secret."""

    FORMULA = "({gamma}·b′(u) − b(u)), with terminal={terminal}"
    distribution = False

    def __call__(self, beliefs: Beliefs) -> PerTurn:
        return self.shape(np.exp(beliefs.log_p_secret))


class DiffLogAcc(Shaping):
    """The gain in the log-belief in the secret."""

    FORMULA = "({gamma}·log b′(u) − log b(u)), with terminal={terminal}"
    distribution = False

    def __call__(self, beliefs: Beliefs) -> PerTurn:
        return self.shape(beliefs.log_p_secret)


class DiffEnt(Shaping):
    """The fall in the belief's entropy."""

    FORMULA = "(H(b) − {gamma}·H(b′)), with terminal={terminal}"
    distribution = True

    def __call__(self, beliefs: Beliefs) -> PerTurn:
        return self.shape(-entropy(beliefs.log_p))


@dataclass(frozen=True)
class Acc:
    """How far the belief in the secret stands above chance."""

    FORMULA = "(b′(u) − 1/candidates)"
    distribution = True

    def __call__(self, beliefs: Beliefs) -> PerTurn:
        after = beliefs.log_p[1:]
        return np.asarray(np.exp(after[:, beliefs.secret]) - 1 / after.shape[1])


@dataclass(frozen=True)
class Ent:
    """How far the belief's entropy stands below that of knowing nothing."""

    FORMULA = "(log candidates − H(b′))"
    distribution = True

    def __call__(self, beliefs: Beliefs) -> PerTurn:
        after = beliefs.log_p[1:]
        return np.asarray(np.log(after.shape[1]) - entropy(after))


@dataclass(frozen=True)
class InfoGain:
    """How far the belief moved, wherever to: KL(after ‖ before)."""

    FORMULA = "KL(b′ ‖ b)"
    distribution = True

    def __call__(self, beliefs: Beliefs) -> PerTurn:
        before, after = beliefs.log_p[:-1], beliefs.log_p[1:]
        return _expected(after, after) - _expected(before, after)
