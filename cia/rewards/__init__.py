"""Rewards: pure functions from an episode and its beliefs to named channels."""
