steps: 60
tasks: 8  # to a step
samples: 16  # episodes of each task, which are compared with each other
updates: 1  # optimizer steps that a step's tasks are dealt out to
temperature: 1.0
max_tokens: 80  # in a turn
clip_low: 0.2
clip_high: 0.28
# The weight of a KL term towards the starting policy. With the outcome off, nothing else keeps a
# policy from a reward model's errors.
kl: ${if:${reward.outcome},0.0,0.3}
# Leave a guess's name out of the policy gradient. null does so where some secrets are held out,
# and false is the paper's way.
mask_name: null
implicit_lr: null  # of reward=istar's model; null is the policy's
max_sampler_gap: 0.25  # the run stops past this, or twice this in a stale step
patience: 20  # steps in a row with nothing to learn from, after which the run stops
optimizer:
  name: adamw
  lr: 3e-5
  max_grad_norm: 1.0
  micro_batch_tokens: 2048  # bounds memory, and leaves the update as it is
