# @package _global_
env:
  max_turns: ${if:${env.tasks},20,6}
model:
  warm_start:
    sft:
      steps: 1400
trainer:
  steps: 80
  kl: 0.1  # with less, or a higher rate, some seeds forget held-out faults
  optimizer:
    lr: 4e-4
