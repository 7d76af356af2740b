"""Environments: the rules, the tasks and the simulated user. They speak messages, never tokens."""
