"""transformers models as the engine and the learner both run them: on packed tokens."""
