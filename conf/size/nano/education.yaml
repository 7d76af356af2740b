# @package _global_
model:
  warm_start:
    sft:
      steps: 800
trainer:
  steps: 60
  optimizer:
    lr: 4e-4
eval:
  samples: 8
