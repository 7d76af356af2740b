# @package _global_
model:
  warm_start:
    sft:
      steps: 600
trainer:
  steps: 80
eval:
  samples: 4
