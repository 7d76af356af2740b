defaults:
  - _common
  - _self_

_target_: cia.envs.negotiation.Negotiation
max_turns: 10
