defaults:
  - _common
  - _self_

tasks: null  # a file, a folder of train, validation and test files, or paper
validation: null  # a file for that split; null draws it
test: null
hold_out: null  # false trains and evaluates on every task; null does so for written cases alone
