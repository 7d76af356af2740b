defaults:
  - outcome_only
  - _self_

term:
  _target_: cia.rewards.curio.DiffLogAcc
  gamma: 1.0  # the GRPO trainers don't discount
  terminal: keep  # or zero, which leaves grpo no signal
weight: 0.1
