max_episodes: 256  # open at once; each holds a row of the KV cache
