"""Summaries of an evaluation, and the figures of a training step."""

from collections.abc import Sequence
from math import comb
from statistics import fmean, median_high
from typing import Any

import numpy as np

from cia.analysis.beliefs import user_model_figures
from cia.analysis.intervals import gain_interval, success_interval
from cia.analysis.progress import success_so_far
from cia.envs.base import Env
from cia.episode import Episode, Group, played


def pass_at(k: int, successes: Sequence[float]) -> float:
    """The unbiased estimate of the best of `k` samples.

    For wins and losses, that is the chance that one of them wins (Chen et al. 2021).
    """
    k = min(k, len(successes))
    ranked = enumerate(sorted(successes))  # each is the best in this share of the subsets
    return sum(each * (comb(below, k - 1) / comb(len(successes), k)) for below, each in ranked)


def success_rates(groups: list[Group]) -> dict[str, float]:
    """By task."""
    return {group[0].task.id: fmean(each.success for each in group) for group in played(groups)}


def play_figures(episodes: list[Episode]) -> dict[str, float]:
    """Errors are counted, and left out of the other figures."""
    (kept,) = played([episodes])
    turns = [turn for episode in kept for turn in episode.turns]
    figures = {
        "success": fmean(episode.success for episode in kept),
        "turns": len(turns) / len(kept),
        "invalid": fmean(turn.ruling.invalid for turn in turns),
        "repeated": fmean(turn.ruling.repeated for turn in turns),
        "leaks": sum(turn.leaked for turn in turns),
        "doubts": sum(turn.doubted for turn in turns),
        "errors": len(episodes) - len(kept),
    }
    figures |= {f"scores/{name}": fmean(e.scores[name] for e in kept) for name in kept[0].scores}
    return figures | {f"conduct/{n}": fmean(e.conduct[n] for e in kept) for n in kept[0].conduct}


def step_figures(episodes: list[Episode]) -> dict[str, float]:
    (kept,) = played([episodes])
    return play_figures(episodes) | {
        f"user_model/{name}/{turn}": figure
        for name, figures in user_model_figures(kept).items()
        for turn, figure in enumerate(figures, 1)
    }


def summarise(groups: list[Group]) -> dict[str, Any]:
    samples = median_high(map(len, groups))  # a file of games may have fewer of some tasks
    successes = [[episode.success for episode in group] for group in played(groups)]
    rates = np.array(list(map(fmean, successes)))
    ks = sorted({2**power for power in range(samples.bit_length())} | {samples})
    kept = [episode for group in played(groups) for episode in group]
    by_turn, wins = user_model_figures(kept), [len(each.turns) for each in kept if each.won]
    return {
        "tasks": len(groups),
        "samples": samples,
        **play_figures([episode for group in groups for episode in group]),
        "success": float(rates.mean()),  # by task, so that errors don't shift the tasks' weights
        "success_ci": success_interval(rates, samples),
        "pass_at": {str(k): fmean(pass_at(k, each) for each in successes) for k in ks},
        "turns_to_win": fmean(wins) if wins else None,
        **({"belief_by_turn": by_turn} if by_turn else {}),
    }


def success_by_turn(groups: list[Group], env: Env) -> list[float]:
    """Had every game been stopped after each turn, with no warning."""
    kept = played(groups)
    turns = range(max(env.turn_limit, *(len(each.turns) for group in kept for each in group)))
    by_task = [
        np.mean([success_so_far(env, each).take(turns, mode="clip") for each in group], axis=0)
        for group in kept
    ]
    return [float(each) for each in np.mean(by_task, axis=0)]


def distance(groups: list[Group], oracle: list[Group]) -> dict[str, float]:
    """How far behind the oracle's games are those on the same tasks."""
    tasks = success_rates(oracle).keys()
    ours, its = (summarise([g for g in each if g[0].task.id in tasks]) for each in (groups, oracle))
    return {
        "success": its["success"],
        "turns": its["turns"],
        "success_gap": its["success"] - ours["success"],
        "extra_turns": ours["turns"] - its["turns"],
    }


def compare(before: list[Group], after: list[Group]) -> dict[str, Any]:
    """The gain in success, paired by task."""
    first, last = success_rates(before), success_rates(after)
    gains = np.array([last[task] - first[task] for task in first if task in last] or [0.0])
    return {"gain": float(gains.mean()), "gain_ci": gain_interval(gains)}
