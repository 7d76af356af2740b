defaults:
  - _files
  - _self_

_target_: cia.envs.tech_support.TechSupport
