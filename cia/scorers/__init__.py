"""Scorers do whatever needs a model, so that rewards can be pure functions."""
