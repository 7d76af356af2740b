"""95% intervals. Samples of one task are alike, so the units are tasks and seeds."""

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


def crossed_interval(*terms: Floats) -> list[float]:
    """For the sum of the means of terms [seeds, tasks], which share tasks but not seeds.

    Seeds, tasks and their interaction are random effects. Each mean square is weighed by its own
    t quantile (after Banerjee, 1961), since a pooled one covers only 92% at three seeds.
    """
    by_task = np.sum([term.mean(axis=0) for term in terms], axis=0)
    tasks, mean = len(by_task), float(by_task.mean())
    if tasks < 2:
        return [-1.0, 1.0]
    for_tasks = stdtrit(tasks - 1, 0.975) ** 2
    square = for_tasks * by_task.var(ddof=1) / tasks
    for term in (each for each in terms if len(each) > 1):
        seeds, by_seed = len(term), term.mean(axis=1, keepdims=True)
        interaction = (term - by_seed).var(axis=0, ddof=1).sum() / (tasks - 1)
        between = stdtrit(seeds - 1, 0.975) ** 2 * by_seed.var(ddof=1)
        square += max(between - for_tasks * interaction / tasks, 0) / seeds
    # Where no task differs from the rest, up to 3 in so many still may: the rule of three.
    half = float(np.sqrt(square)) if square > 1e-20 else 3 / tasks
    return [max(-1.0, mean - half), min(1.0, mean + half)]


def pooled_interval(rates: Floats, samples: int) -> list[float]:
    """For success over [seeds, tasks]. It is never narrower than that over tasks alone."""
    low, high = success_interval(rates.mean(axis=0), samples * len(rates))
    if len(rates) < 2:
        return [low, high]
    lower, higher = crossed_interval(rates)
    return [max(0.0, min(low, lower)), max(high, higher)]


def concordance(high: Floats, low: Floats) -> tuple[float, float, float]:
    """The chance that one of `high` exceeds one of `low`, with ties as halves, and its interval.

    That is Wilson's for the smaller group's size, which bounds the variance of this statistic.
    """
    chance = float(np.mean(np.sign(high[:, None] - low) + 1) / 2)
    lower, higher = success_interval(np.full(min(len(high), len(low)), chance), 1)
    return chance, lower, higher
