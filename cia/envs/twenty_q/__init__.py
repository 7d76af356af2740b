"""20 Questions, answered from a table of everyday things."""

from cia.envs.twenty_q.env import TwentyQuestions

__all__ = ["TwentyQuestions"]
