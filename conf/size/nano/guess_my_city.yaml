# @package _global_
env:  # a task file is played whole
  cities: ${if:${env.tasks},null,128}
  max_turns: ${if:${env.tasks},20,6}
model:
  warm_start:
    sft:
      steps: 1200
trainer:
  steps: 80
