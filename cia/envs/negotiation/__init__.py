"""Dividing goods with a partner whose priorities are hidden."""

from cia.envs.negotiation.env import Negotiation

__all__ = ["Negotiation"]
