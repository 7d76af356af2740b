# @package _global_
env:
  max_turns: ${if:${env.tasks},20,6}
model:
  warm_start:
    sft:
      steps: 800
trainer:
  steps: 80
eval:
  samples: 4
