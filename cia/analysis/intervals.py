"""95% intervals. Samples of one task are alike, so the task is the unit."""

import numpy as np
from scipy.special import stdtrit

from cia.episode import Floats


def success_interval(rates: Floats, samples: int) -> list[float]:
    """Wilson's interval for the mean of per-task rates, at their effective sample size.

    Unlike a t interval, it keeps a width when every task is won or every task is lost.
    """
    tasks, mean = len(rates), float(rates.mean())
    if tasks < 2:
        return [0.0, 1.0]
    variance = float(rates.var(ddof=1)) / tasks
    size = min(mean * (1 - mean) / variance, tasks * samples) if variance > 0 else tasks
    pull = float(stdtrit(tasks - 1, 0.975)) ** 2 / size
    centre = (mean + pull / 2) / (1 + pull)
    half = float(np.sqrt(pull * mean * (1 - mean) + pull**2 / 4)) / (1 + pull)
    return [max(0.0, min(centre - half, mean)), min(1.0, max(centre + half, mean))]


def gain_interval(gains: Floats) -> list[float]:
    """The t interval for the mean of paired per-task differences in a rate."""
    if len(gains) < 2:
        return [-1.0, 1.0]
    half = stdtrit(len(gains) - 1, 0.975) * gains.std(ddof=1) / np.sqrt(len(gains))
    return [max(-1.0, float(gains.mean() - half)), min(1.0, float(gains.mean() + half))]
