"""Which weights a job starts from."""

from dataclasses import replace
from pathlib import Path

from cia.config.job import Job
from cia.engines.torch_engine import TorchEngine
from cia.machine import keep_freed_memory
from cia.models.loading import load_model
from cia.models.model import Model
from cia.runs.display import Display
from cia.warm_start import warm_start


def job_model(job: Job, display: Display, checkpoint: Path | None = None) -> Model:
    """The model at a checkpoint of this job, or else as the job starts, after any warm start."""
    keep_freed_memory()
    settings = job.model
    if checkpoint is None and settings.warm_start:
        checkpoint = warm_start(settings, job.env, display)
    if checkpoint is not None:
        settings = replace(settings, name=str(checkpoint.resolve()))
    return load_model(settings, job.seed, job.env.phrases())


def job_engine(job: Job, display: Display) -> TorchEngine:
    """An engine for a job that doesn't train."""
    return TorchEngine(job_model(job, display), job.engine.max_episodes)
