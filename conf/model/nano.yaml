# @package _global_
# A tiny Llama that starts from nothing, and learns the world's facts in its warm start.
defaults:
  - pretrained
  - _self_

model:
  architecture:
    model_type: llama
    num_hidden_layers: 2
    hidden_size: 96
    intermediate_size: 256
    num_attention_heads: 4
    max_position_embeddings: 4096
    tie_word_embeddings: true
  dtype: float32
  lora_rank: 0
  warm_start:
    seed: 0
    sft:
      steps: 1500
      games: 16
      warmup_steps: 20
      optimizer:
        name: muon
        lr: 1e-2
        micro_batch_tokens: 4096
trainer:
  steps: 150
  max_tokens: 16
  optimizer:
    lr: 3e-4
    micro_batch_tokens: 4096
eval:
  samples: 32
