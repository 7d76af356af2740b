defaults:
  - _self_
  - env: twenty_q
  - user: auto
  - belief: own
  - reward: delta_belief
  - trainer: turn_grpo
  - engine: auto
  - search: none
  # A model's file comes last, because it also sizes the run. With no model= given, cia chooses.
  - model: nano
  - optional size: ${model}/${env}
  - experiment: null
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none

seed: 0
policy: null  # a run folder, or a model's hub id or folder; for cia eval, also oracle, random or an API's model
data: null  # for cia sft and cia fit, a file of games; for cia fit, also a run folder

user:  # for user=llm, which any of these keys chooses
  model: null  # a hub id or a folder, or its name at the URL; null suits this machine
  url: null  # of an OpenAI-compatible API; null runs the model here
  key_env: OPENAI_API_KEY  # the variable that holds the key
  extra_body: null  # more fields for each request
  reasoning_tokens: 0  # to think for before each yes or no
  max_tokens: 60  # of a reply in sentences
  temperature: 0.7
  gpus: null  # for a user or judge that runs here, as in 1 or [1,2]; null is the learner's

judge:  # decides wins where the secret is free text, and grades for critic, sotopia and cia judge
  model: null  # null is the user's, or for user=facts the one that user=llm would have
  url: ${user.url}
  key_env: null  # these two are the user's only where the URL is
  extra_body: null
  reasoning_tokens: ${user.reasoning_tokens}
  control: null  # count a yes only if it says no for another secret; null does so with no URL

engine:
  max_episodes: 256  # for torch: open at once; each holds a row of the KV cache
  overlap: null  # play the next step during this one's update; null does so if vLLM has other GPUs
  url: null  # a running vLLM, or a list of them; for engine=api, the API
  key_env: null  # the variable that holds its key; null is VLLM_API_KEY, or for an API OPENAI_API_KEY
  extra_body: null  # for engine=api: more fields for each request
  # The rest are for vLLM.
  gpus: null  # where the run starts it, as in 1 or [2,3]; null shares the learner's
  tensor_parallel: 1  # GPUs to a server
  memory: 0.5  # the share of a learner's GPU that it may take
  concurrency: 256  # episodes at once on a server; their tokens should fit its cache
  timeout: 900  # seconds to start, or to answer a request
  args: []  # more flags for a server that the run starts, as in '["--enforce-eager"]'

api:  # shared by the user, the judge and engine=api
  concurrency: 16
  retries: 10
  timeout: 60  # seconds
  max_requests: 100000  # a run stops here, and goes on when it is run again
  cache: true  # keep replies on disk
  logprobs: true  # read yes or no from the likeliest tokens; false for an API that has none

run:
  dir: null  # null names a folder under outputs/ after the config
  checkpoint_seconds: 30
  rehearse: null  # try a worst-case step before training; null does so on a GPU

eval:
  split: validation
  samples: 8
  tasks: null  # a cap on how many
  every: null  # steps between evaluations during training, for a held-out learning curve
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

fit:  # for cia fit, and for a reward model that a run fits itself
  episodes: 1024  # that the starting policy plays on training tasks, unless there is data=
  sampling:
    max_tokens: ${trainer.max_tokens}
    temperature: 1.0
  steps: 100
  games: 32  # to a step
  warmup_steps: 10
  lam: 0.3  # for a prm on outcomes: 1 learns from the outcome alone, and 0 from its own next forecast
  mask_name: ${trainer.mask_name}  # hide the names in guesses from a reward model
  optimizer:
    name: adamw
    lr: 1e-4
    max_grad_norm: 1.0
    micro_batch_tokens: ${trainer.optimizer.micro_batch_tokens}

wandb:
  mode: auto  # online if logged in, else offline; or online, offline, disabled
  project: cia
  entity: null
  transcripts: false  # send the last evaluation's games too

needs:  # what a preset takes to train, which cia check holds against the machine
  memory: 0  # GB, on the CPU
  gpus: []  # the GB of each
published: {}  # a paper's figures for this set-up, to show beside the result

hydra:
  output_subdir: null
  run:
    dir: .
  sweep:
    subdir: .
