"""Guess My City, answered from a table of real cities."""

from cia.envs.guess_my_city.env import GuessMyCity

__all__ = ["GuessMyCity"]
