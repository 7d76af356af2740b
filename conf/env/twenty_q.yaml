_target_: cia.envs.twenty_q.TwentyQuestions
max_turns: 20
things: null  # play on this many things; null is the whole table
facts: null  # and on this many facts
split_seed: 0
