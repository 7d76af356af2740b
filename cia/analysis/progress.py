"""How far a game had come after each of its turns."""

from dataclasses import replace

import numpy as np

from cia.envs.base import Env
from cia.envs.world import Move, with_asides
from cia.episode import Episode, PerTurn


def moves_of(env: Env, episode: Episode) -> list[Move]:
    # A saved game says that a turn was invalid, but not that it was cut.
    speeches = (
        replace(t.speech, cut=True) if t.ruling.invalid else t.speech for t in episode.turns
    )
    return [env.move(speech, episode.task.setting) for speech in speeches]


def success_so_far(env: Env, episode: Episode) -> PerTurn:
    """What the game would have scored, had it been stopped after each turn."""
    so_far = np.zeros(len(episode.turns))
    if env.graded and env.has_task(episode.task):
        moves = moves_of(env, episode)
        for at in range(len(moves) - 1):
            scores = env.scores(episode.task, with_asides(moves[: at + 1]))
            so_far[at] = sum(scores.values()) / len(scores)
    so_far[-1] = episode.success
    return so_far
