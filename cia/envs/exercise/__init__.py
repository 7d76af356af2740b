"""Recommending exercise to generated users."""

from cia.envs.exercise.env import Exercise

__all__ = ["Exercise"]
