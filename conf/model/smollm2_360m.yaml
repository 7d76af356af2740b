# @package _global_
defaults:
  - smollm2_135m
  - _self_

model:
  name: HuggingFaceTB/SmolLM2-360M-Instruct
