"""Plays set speeches against an environment."""

from cia.envs.game import Game
from cia.episode import Speech
from cia.rollout import together


def talk(env, task, *texts):
    """The turns, and the game."""
    game = Game(env, task)
    return together(game.step(Speech(text)) for text in texts), game


def replies(env, task, *texts):
    return [turn.reply for turn in talk(env, task, *texts)[0]]


def ruling(env, task, text):
    return talk(env, task, text)[0][0].ruling


def find(env, **fields):
    return next(t for t in env.all_tasks if all(getattr(t, k) == v for k, v in fields.items()))
