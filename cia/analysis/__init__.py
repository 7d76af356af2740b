"""Figures from episodes, in plain NumPy."""
