defaults:
  - _files
  - _self_

_target_: cia.envs.guess_my_city.GuessMyCity
cities: null  # play on this many; null is all of them
