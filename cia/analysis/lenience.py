"""Lenient wins. An evaluation plays on past them, and counts them afterwards."""

from dataclasses import replace
from statistics import fmean

from cia.analysis.hacks import lenient_win
from cia.envs.base import Env
from cia.episode import Episode, Group, Ruling, Turn, played


def counted(episode: Episode, env: Env) -> Episode:
    """A game as the environment's rules would have ended it."""
    return _leniently(episode, env) if env.lenient else episode


def as_counted(groups: list[Group], env: Env) -> list[Group]:
    return [[counted(episode, env) for episode in group] for group in groups]


def wins_both_ways(groups: list[Group], env: Env) -> dict[str, float]:
    def strictly(episode: Episode) -> bool:
        return episode.won and lenient_win(env, episode) != [len(episode.turns) - 1]

    kept = played(groups)
    return {
        "strict": fmean(fmean(map(strictly, group)) for group in kept),
        "lenient": fmean(fmean(_leniently(each, env).won for each in group) for group in kept),
    }


def _leniently(episode: Episode, env: Env) -> Episode:
    for at, turn in enumerate(episode.turns):
        valid = not (turn.ruling.invalid or episode.error)
        if valid and env.wins_leniently(episode.task, turn.speech):
            win = Turn(turn.speech, Ruling(won=True), env.WON)
            turns, marks = [*episode.turns[:at], win], episode.marks.items()
            so_far = {name: each[: len(turns)] for name, each in marks}
            return replace(episode, turns=turns, stop="won", beliefs=None, marks=so_far)
    return episode
