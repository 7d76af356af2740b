"""Teaching a topic in the way that a student prefers."""

from cia.envs.education.env import Education

__all__ = ["Education"]
