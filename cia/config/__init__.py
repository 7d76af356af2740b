"""The edge: from Hydra overrides to typed settings and built parts. Only this knows Hydra."""
