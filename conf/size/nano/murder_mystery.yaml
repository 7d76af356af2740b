# @package _global_
env:
  max_turns: ${if:${env.tasks},20,7}
model:
  warm_start:
    sft:
      steps: 2500
reward:
  turn_cost: 0.01  # at 0.05, a random question costs what it earns, so it learns to accuse at once
trainer:
  steps: 80
  optimizer:
    lr: 5e-4
eval:
  samples: 4
