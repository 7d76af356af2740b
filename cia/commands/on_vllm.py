"""A job's engines on vLLM: which servers it needs, and the engines that speak to them."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from cia.commands.on_torch import OnTorch
from cia.commands.weights import base_of, chat_settings, job_weights
from cia.config.engine import INSTALL_VLLM, has_vllm, listed
from cia.config.job import Job
from cia.engines.base import Engine
from cia.engines.packed_scorer import PackedScorer
from cia.engines.template import ChatTemplate
from cia.engines.vllm.engine import VllmEngine
from cia.engines.vllm.fleet import CannotStart, Fleet
from cia.engines.vllm.placement import Tenant, place
from cia.engines.vllm.pool import Pool
from cia.engines.vllm.process import Launch
from cia.engines.vllm.server import Address
from cia.machine import give_back_memory, gpu_sizes, leaving_free
from cia.mistakes import Mistake
from cia.models.blueprint import blueprint, weight_gib
from cia.models.model import Model
from cia.phases import phase
from cia.rehearsal import longest_episode
from cia.runs.checkpoints import adapter_rank
from cia.runs.display import Display
from cia.runs.files import cache_folder
from cia.settings import ModelSettings, read_key

_POLICY = ""  # among the names of the chat models


@dataclass
class OnVllm:
    job: Job
    display: Display
    fleet: Fleet
    pools: dict[str, Pool]
    weights: ModelSettings | None  # the policy's

    def policy(self) -> Engine:
        assert self.weights is not None
        config, template = blueprint(self.weights, ())
        pool = self._policy_pool(template, config.get_text_config().max_position_embeddings)
        folder = Path(str(self.weights.name))
        return VllmEngine(pool, template, pool.serve(folder) if adapter_rank(folder) else None)

    def following(self, model: Model) -> Engine:
        job, pool = self.job, self._policy_pool(model.template, model.context)
        if job.trainer.temperature != 1:
            pool.check_temperature()
        budget = job.trainer.optimizer.micro_batch_tokens
        scorer = None if job.team.shards else PackedScorer(model, budget)  # it needs a whole model
        return VllmEngine(pool, model.template, None, job.folder.path / "adapters", scorer)

    def frozen(self, name: str) -> Engine:
        if name not in self.pools:
            return OnTorch(self.job, self.display).frozen(name)
        return VllmEngine(self.pools[name], blueprint(chat_settings(name), ())[1])

    def check(self) -> None:
        self.fleet.check()

    def _policy_pool(self, template: ChatTemplate, context: int) -> Pool:
        """Refused if it would cut short an episode that the model has room for."""
        job, pool = self.job, self.pools[_POLICY]
        turn = max(job.trainer.max_tokens, job.eval.sampling.max_tokens)
        longest = min(longest_episode(job.env, template, turn, job.user.max_tokens), context)
        if pool.context < longest:
            advice = "its --max-model-len" if job.engine.urls else "engine.memory"
            raise Mistake(
                f"An episode can reach {longest:,} tokens, and vLLM holds {pool.context:,}. "
                f"Raise {advice}, or lower env.max_turns."
            )
        return pool


@contextmanager
def on_vllm(job: Job, display: Display) -> Iterator[OnVllm]:
    settings, weights = job.engine, _policy_weights(job, display) if job.runs_policy else None
    give_back_memory()  # that of a sweep's last job
    with Fleet(settings.concurrency, settings.timeout, job.team) as fleet:
        pools = {}
        if weights and settings.urls:
            addresses = [Address(url, key=read_key(settings.key_env)) for url in settings.urls]
            pools[_POLICY] = fleet.find(base_of(weights), addresses)
        try:
            for names, launches in (planned := plan(job, weights)).items():
                display.note(f"Starting vLLM for {launches[0].model}. Its log is in {_logs(job)}")
                with phase("starting_vllm"):
                    pools |= dict.fromkeys(names, fleet.start(launches, _logs(job)))
        except CannotStart as error:
            raise Mistake(f"{error}\nTo do without vLLM: {job.on_torch()}") from None
        taken = {gpu for launches in planned.values() for each in launches for gpu in each.gpus}
        if _holds_models(job) and job.team.local_rank in taken:
            fleet.enter_context(leaving_free(settings.memory))
        yield OnVllm(job, display, fleet, pools, weights)


def _policy_weights(job: Job, display: Display) -> ModelSettings:
    """In training only its base matters, so a warm start that is an adapter can come later."""
    if job.command != "train":
        return job_weights(job, display)
    checkpoint = job.folder.checkpoints.latest
    return job.model if job.model.name and not checkpoint else job_weights(job, display, checkpoint)


def plan(job: Job, weights: ModelSettings | None) -> dict[tuple[str, ...], list[Launch]]:
    """The servers to start, by the models that they stand for."""
    settings, trains, sizes = job.engine, job.command == "train", gpu_sizes()
    if not has_vllm():
        if settings.urls:  # then any user runs on torch
            return {}
        raise CannotStart(f"vLLM is not installed. {INSTALL_VLLM}")
    own_gpus = list(range(job.team.local_size)) if sizes else []  # a process takes one

    def tenant(model: ModelSettings, gpus: list[int], rank: int = 0, parallel: int = 1) -> Tenant:
        launch = Launch(str(model.name), model.dtype, tuple(gpus or own_gpus), lora_rank=rank)
        return Tenant(replace(launch, args=settings.args), weight_gib(model), parallel)

    tenants, shared = {}, []
    if weights and not settings.urls:
        base = replace(weights, name=base_of(weights))
        rank = weights.lora_rank if trains else adapter_rank(Path(str(weights.name)))
        alike = job.user.gpus is None and chat_settings("").dtype == base.dtype
        # On the CPU, vLLM gives the adapter to the base's requests too, where they share a batch.
        if alike and (sizes or not rank):
            shared = [name for name in job.local_chats if name == base.name]
        policy = tenant(base, listed(settings.gpus), rank, settings.tensor_parallel)
        tenants[_POLICY, *shared] = policy
    for name in job.local_chats:
        if name not in shared:
            tenants[name,] = tenant(chat_settings(name), listed(job.user.gpus))
    limited = own_gpus if _holds_models(job) or "engine.memory" in job.typed else []
    placed = place(list(tenants.values()), sizes, limited, settings.memory)
    return dict(zip(tenants, placed, strict=True))


def _holds_models(job: Job) -> bool:
    """Whether the job needs part of its GPU for itself."""
    return job.command == "train" or job.scoring.on_torch


def _logs(job: Job) -> Path:
    has_folder = job.command in ("train", "eval", "fit")
    return job.folder.path / "logs" if has_folder else cache_folder("logs") / str(os.getpid())
