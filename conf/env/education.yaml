defaults:
  - _common
  - _self_

_target_: cia.envs.education.Education
max_turns: 10
