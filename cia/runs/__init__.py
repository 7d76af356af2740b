"""The watchers of a run: its folder, W&B and the terminal. Nothing here steers training."""
