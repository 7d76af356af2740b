defaults:
  - _files
  - _self_

_target_: cia.envs.murder_mystery.MurderMystery
