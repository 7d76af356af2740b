"""Settings that are each valid, and can't work together."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cia.engines.vllm.process import MOST_RANK
from cia.episode import Split
from cia.mistakes import Mistake
from cia.runs.checkpoints import adapter_rank
from cia.runs.folder import flatten, is_run, saved_config
from cia.settings import SHORTEST_KEY
from cia.tasks.files import some

if TYPE_CHECKING:
    from cia.config.job import Job

_MOST_EPISODES = 10**6  # held at once


def refuse_keys(config: dict[str, Any]) -> None:
    """A config is saved and sent to W&B, and `${oc.env:…}` can put a key into it."""
    flat = flatten(config)
    names = {str(value) for key, value in flat.items() if key.endswith(".key_env")}
    for name in names | {"OPENAI_API_KEY", "VLLM_API_KEY", "WANDB_API_KEY", "HF_TOKEN"}:
        secret = os.environ.get(name, "").strip()
        for key in (k for k, x in flat.items() if len(secret) >= SHORTEST_KEY and secret in str(x)):
            raise Mistake(
                f"{key} holds the key in ${name}, and settings are saved. Leave it out. key_env "
                "names the variable that a server's key is read from."
            )


def refuse_what_cannot_run(job: "Job") -> None:
    command, env = job.command, job.env
    _ = job.user.endpoint, job.judge.endpoint
    if job.data and command not in ("sft", "fit", "check"):
        raise Mistake(f"cia {command} doesn't read data=. Run cia sft data={job.data}.")
    if job.data and not (job.data.is_file() or (job.stands_for == "fit" and job.data.is_dir())):
        raise Mistake(f"Can't read {job.data}: there is no such file.")
    if job.data and is_run(job.data):
        played_on = saved_config(job.data).get("choices", {}).get("env")
        if played_on != job.choices["env"]:
            raise Mistake(f"{job.data} was played on another environment. Add env={played_on}.")
    if job.engine.name == "vllm" and (against := against_vllm(job)):
        raise Mistake(f"vLLM {against}. Change that, or set engine=torch.")
    if job.engine.name == "vllm" and job.engine.url and not job.has_weights:
        raise Mistake("engine.url names the policy's servers. For the user's, set user.url.")
    if env.lenient and job.choices["belief"] == "exact":
        raise Mistake("The exact posterior knows strict wins only. Set env.lenient=false.")
    if job.script == "oracle" and env.FREE_TEXT:
        raise Mistake("These cases are free text, so they have no oracle.")
    needed: dict[str, list[Split]] = {"train": ["train", job.eval.split], "sft": ["train"]}
    needed |= {"eval": [job.eval.split], "fit": [] if job.data else ["train"]}
    needed["eval"] += ["train"] * bool(job.scoring.unfitted)
    for split in needed.get(job.stands_for, []):
        if not env.split(split):
            raise Mistake(f"The {split} split has no task. Give more, or name its own file.")
    evaluated = len(env.split(job.eval.split)[: job.eval.tasks]) * job.eval.samples
    for keys, episodes in [
        ("eval.tasks × eval.samples", evaluated * (job.stands_for in ("train", "eval"))),
        ("trainer.tasks × trainer.samples", job.trainer.tasks * job.trainer.samples),
        ("fit.episodes", job.fit.episodes),
    ]:
        if episodes > _MOST_EPISODES:
            raise Mistake(f"{keys} is {episodes:,} episodes, over the limit of {_MOST_EPISODES:,}.")
    if command == "train" and job.user.name == "facts":
        unknown = set(env.unknown_to_facts())
        if 2 * sum(task.secret in unknown for task in env.split("train")) > len(env.split("train")):
            raise Mistake(
                f"user=facts can answer nothing about {some(sorted(unknown))}, so there is "
                "little to learn from. Set user=llm, or give a table with their answers."
            )


def against_vllm(job: "Job") -> str | None:
    """Why vLLM can't run the job's policy, if it can't."""
    if not job.has_weights:
        return None
    model, trains = job.model, job.stands_for == "train"
    if trains and not 0 < model.lora_rank <= MOST_RANK:
        return f"takes adapters of rank 1 to {MOST_RANK}; model.lora_rank is {model.lora_rank}"
    adapted = trains or model.warm_start or adapter_rank(Path(str(model.name)))
    if adapted and (model.device, model.dtype) == ("cuda", "float32"):
        return "runs adapters on a GPU only in 16 bits, and model.dtype is float32"
    return None
