defaults:
  - _common
  - _self_

_target_: cia.envs.exercise.Exercise
max_turns: 6  # the recommendation comes on top
