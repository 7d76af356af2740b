defaults:
  - outcome_only
  - _self_

term:
  _target_: cia.rewards.delta_belief.DeltaBelief
weight: 0.1
