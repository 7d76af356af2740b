defaults:
  - _self_
  - env: twenty_q
  - user: facts
  - belief: own
  - reward: delta_belief
  - trainer: turn_grpo
  - engine: torch
  # A model's file comes last, because it also sizes the run. With no model= given, cia chooses.
  - model: nano
  - optional size: ${model}/${env}
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none

seed: 0
policy: null  # a run folder, or a model's hub id or folder; for cia eval, also oracle, random or an API's model
data: null  # for cia sft, a file of games; null imitates the scripted teacher

user:  # for user=llm, which any of these keys chooses
  model: null  # a hub id or a folder, or its name at the URL; null suits this machine
  url: null  # of an OpenAI-compatible API; null runs the model here
  key_env: OPENAI_API_KEY  # the variable that holds the key
  extra_body: null  # more fields for each request
  reasoning_tokens: 0  # to think for before each yes or no
  max_tokens: 60  # of a reply in sentences
  temperature: 0.7

judge:  # decides wins where the secret is free text
  model: null  # null is the user's
  url: ${user.url}
  key_env: null  # these two are the user's only where the URL is
  extra_body: null
  reasoning_tokens: ${user.reasoning_tokens}
  control: null  # count a yes only if it says no for another secret; null does so with no URL

api:  # shared by the user, the judge and engine=api
  concurrency: 16
  retries: 5
  timeout: 60  # seconds
  max_requests: 100000  # a run stops here, and goes on when it is run again
  cache: true  # keep replies on disk
  logprobs: true  # read yes or no from the likeliest tokens; false for an API that has none

run:
  dir: null  # null names a folder under outputs/ after the config
  checkpoint_seconds: 30

eval:
  split: validation
  samples: 8
  tasks: null  # a cap on how many
  sampling:  # the ΔBelief paper's
    max_tokens: ${trainer.max_tokens}
    temperature: 0.7
    top_p: 0.8
    top_k: 20

sft:
  steps: 100
  games: 16  # to a step
  warmup_steps: 10  # the learning rate rises over these, and falls linearly over all
  mask_name: false  # leave the names in guesses out of the loss; null is as for the trainer
  optimizer:
    name: adamw
    lr: 5e-4
    max_grad_norm: 1.0
    micro_batch_tokens: 2048

wandb:
  mode: auto  # online if logged in, else offline; or online, offline, disabled
  project: cia
  entity: null

hydra:
  output_subdir: null
  run:
    dir: .
  sweep:
    dir: outputs/sweeps/${now:%Y-%m-%d_%H-%M-%S}
    subdir: .
