"""Summaries of an evaluation, and the figures of a training step."""

from math import comb
from typing import Any

import numpy as np

from cia.analysis.intervals import gain_interval, success_interval
from cia.episode import Episode, Floats, Group, Rewards


def pass_at(k: int, samples: int, wins: int) -> float:
    """The unbiased estimate of the chance that one of `k` samples wins (Chen et al. 2021)."""
    return 1 - comb(samples - wins, k) / comb(samples, k)


def win_rates(groups: list[Group]) -> Floats:
    return np.array([np.mean([episode.won for episode in group]) for group in groups])


def play_figures(episodes: list[Episode]) -> dict[str, float]:
    rulings = [turn.ruling for episode in episodes for turn in episode.turns]
    return {
        "success": sum(episode.won for episode in episodes) / len(episodes),
        "turns": len(rulings) / len(episodes),
        "invalid": sum(ruling.invalid for ruling in rulings) / len(rulings),
        "repeated": sum(ruling.repeated for ruling in rulings) / len(rulings),
    }


def reward_figures(rewards: list[Rewards]) -> dict[str, float]:
    """Each channel's mean sum over an episode."""
    figures = {"reward/outcome": float(np.mean([each.outcome for each in rewards]))}
    for name in rewards[0].channels:
        figures[f"reward/{name}"] = float(np.mean([each.channels[name].sum() for each in rewards]))
    return figures


def summarise(groups: list[Group]) -> dict[str, Any]:
    samples = len(groups[0])
    episodes = [episode for group in groups for episode in group]
    wins = [sum(episode.won for episode in group) for group in groups]
    ks = sorted({2**power for power in range(samples.bit_length())} | {samples})
    return {
        "tasks": len(groups),
        "samples": samples,
        **play_figures(episodes),
        "success_ci": success_interval(win_rates(groups), samples),
        "pass_at": {str(k): float(np.mean([pass_at(k, samples, w) for w in wins])) for k in ks},
        "errors": len(groups) * samples - len(episodes),
    }


def compare(before: list[Group], after: list[Group]) -> dict[str, Any]:
    """The gain in success, paired by task."""
    gains = win_rates(after) - win_rates(before)
    return {"gain": float(gains.mean()), "gain_ci": gain_interval(gains)}
