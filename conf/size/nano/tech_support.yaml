# @package _global_
env:
  max_turns: ${if:${env.tasks},20,6}
model:
  warm_start:
    sft:
      steps: 1400
trainer:
  steps: 80
