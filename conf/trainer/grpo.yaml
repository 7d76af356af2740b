defaults:
  - _common
  - _self_

estimator:
  _target_: cia.advantages.Grpo
