# @package _global_
env:
  things: 128
  facts: 48
  max_turns: 12
