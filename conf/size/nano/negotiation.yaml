# @package _global_
model:
  warm_start:
    sft:
      steps: 800
trainer:
  steps: 80
eval:
  samples: 8
