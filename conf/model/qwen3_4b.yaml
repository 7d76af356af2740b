# @package _global_
defaults:
  - qwen3_1_7b
  - _self_

model:
  name: Qwen/Qwen3-4B
