"""Train language models to find things out in conversation. Start reading at `episode.py`."""

import os

__version__ = "0.1.0"

# Or the hub's client goes online for its telemetry, even to read a file that it has cached.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
