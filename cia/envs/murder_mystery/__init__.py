"""Murder mysteries, generated or written."""

from cia.envs.murder_mystery.env import MurderMystery
from cia.envs.murder_mystery.written import WrittenMysteries

__all__ = ["MurderMystery", "WrittenMysteries"]
