"""Engines sample turns and score continuations, for many episodes at once."""
