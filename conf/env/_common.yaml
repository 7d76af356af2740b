max_turns: 20
split_seed: 0
prompts: null  # a YAML file of templates, or paper
