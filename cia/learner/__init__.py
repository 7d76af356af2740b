"""The update. It sees tokens and weights, and knows no environment and no reward."""
