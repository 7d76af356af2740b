"""Train language models to find things out in conversation. Start reading at `episode.py`."""

__version__ = "0.1.0"
