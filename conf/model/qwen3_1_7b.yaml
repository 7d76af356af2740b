# @package _global_
defaults:
  - pretrained
  - _self_

model:
  name: Qwen/Qwen3-1.7B
  lora_rank: 64
  lora_alpha: 64
sft:
  optimizer:
    lr: 1e-4
engine:
  max_episodes: 64
