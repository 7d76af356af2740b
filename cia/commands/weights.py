"""Which weights a job starts from."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from cia.config.job import Job
from cia.machine import best_device, best_dtype, give_back_memory, keep_freed_memory
from cia.mistakes import Mistake
from cia.models.loading import load_model
from cia.models.model import Model
from cia.phases import phase
from cia.runs.checkpoints import adapter_base
from cia.runs.display import Display
from cia.settings import ModelSettings
from cia.warm_start import warm_start


def job_weights(
    job: Job,
    display: Display,
    checkpoint: Path | None = None,
    watch: Callable[[], None] = lambda: None,
) -> ModelSettings:
    """The model at a checkpoint of this job, or else as the job starts, after any warm start."""
    keep_freed_memory()
    if checkpoint is None and job.model.warm_start:
        parts = job.model, job.env, display, watch, job.run.checkpoint_seconds
        with phase("warm_start"):
            trained = warm_start(*parts) if job.team.leads else None
        checkpoint = job.team.agree(trained)
        if not (checkpoint and checkpoint.is_dir()):
            raise Mistake(f"Can't read {checkpoint}. Give every machine one XDG_CACHE_HOME.")
        give_back_memory()
    return replace(job.model, name=str(checkpoint.resolve())) if checkpoint else job.model


def job_model(job: Job, weights: ModelSettings) -> Model:
    to_shard = job.team.shards and job.command in ("train", "sft")
    phrases = () if weights.name else job.env.phrases()
    return load_model(weights, job.seed, phrases, to_shard=to_shard)


def base_of(weights: ModelSettings) -> str:
    """The model under any adapter."""
    return adapter_base(Path(str(weights.name))) or str(weights.name)


def chat_settings(name: str) -> ModelSettings:
    """From the machine alone, so that the user is the same whatever the policy."""
    return ModelSettings(name, dtype=best_dtype(best_device()), device=best_device())
