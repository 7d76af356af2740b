"""The typed settings that the recipes take. `conf/` gives their values and explains each."""

import os
import re
from dataclasses import dataclass
from typing import Any, Literal
from urllib.parse import urlsplit

from cia.advantages import Estimator, Gae
from cia.engines.base import Sampling
from cia.episode import Split
from cia.mistakes import Count, Fraction, Mistake, NonNegative, Positive, Whole


@dataclass(frozen=True)
class OptimizerSettings:
    lr: Positive
    name: Literal["adamw", "muon"] = "adamw"
    max_grad_norm: Positive = 1.0
    micro_batch_tokens: Count = 2048


@dataclass(frozen=True)
class TrainerSettings:
    estimator: Estimator | Gae
    optimizer: OptimizerSettings
    steps: Count = 60
    tasks: Count = 8
    samples: Count = 16
    updates: Count = 1
    temperature: Positive = 1.0
    max_tokens: Count = 50
    clip_low: Positive = 0.2
    clip_high: Positive = 0.28
    kl: NonNegative = 0.0
    mask_name: bool = True
    implicit_lr: Positive | None = None
    max_sampler_gap: Positive = 0.25
    patience: Count = 20

    def __post_init__(self) -> None:
        if self.samples < 2 and not isinstance(self.estimator, Gae):
            raise Mistake(
                f"trainer.samples is {self.samples}, but it must be 2 or more, since this trainer "
                "compares a task's episodes. trainer=ppo doesn't."
            )
        if self.updates > self.tasks:
            raise Mistake(
                f"trainer.updates ({self.updates}) is above trainer.tasks ({self.tasks}), but each "
                "update needs a task of its own. Lower trainer.updates."
            )

    @property
    def sampling(self) -> Sampling:
        """Never truncated, since top-p and top-k would bias the gradient."""
        return Sampling(self.max_tokens, self.temperature)


@dataclass(frozen=True)
class SftSettings:
    optimizer: OptimizerSettings
    steps: Count = 100
    games: Count = 16
    warmup_steps: Whole = 10
    mask_name: bool = False


@dataclass(frozen=True, kw_only=True)
class FitSettings(SftSettings):
    sampling: Sampling
    episodes: Count = 1024
    lam: Fraction = 0.3
    games: Count = 32
    mask_name: bool = True


@dataclass(frozen=True)
class EvalSettings:
    sampling: Sampling
    split: Split = "validation"
    samples: Count = 8
    tasks: Count | None = None
    every: Count | None = None


@dataclass(frozen=True)
class Needs:
    """What a preset takes to train, in GB."""

    memory: NonNegative = 0
    gpus: tuple[Positive, ...] = ()


@dataclass(frozen=True)
class Published:
    """A paper's figures for one policy."""

    success: float
    pass_at_8: float


@dataclass(frozen=True)
class Endpoint:
    """A model behind an OpenAI-compatible API. Its key stays in the variable `key_env`."""

    model: str
    url: str
    key_env: str = "OPENAI_API_KEY"
    extra_body: dict[str, Any] | None = None

    def __post_init__(self) -> None:
        try:
            parts = urlsplit(self.url)
        except ValueError:
            parts = urlsplit("")
        if parts.username or parts.password or parts.query:
            raise Mistake(
                "A URL is saved with the run, so it must hold no password, key or query. Put the "
                "key in an environment variable, and name that with key_env."
            )
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise Mistake(f"{self.url} is not a URL. Write it as in http://localhost:8000/v1.")
        if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", self.key_env):
            raise Mistake("key_env must be the name of a variable, in capitals, and not the key.")


SHORTEST_KEY = 12  # a shorter one is a local server's placeholder, which any text may spell


def read_key(key_env: str) -> str:
    key = os.environ.get(key_env, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise Mistake(f"${key_env} holds a character that no key has. Set it again.")
    return key


@dataclass(frozen=True)
class ApiSettings:
    concurrency: Count = 16
    retries: Whole = 10
    timeout: Positive = 60
    max_requests: Count = 100_000
    cache: bool = True
    logprobs: bool = True


@dataclass(frozen=True)
class WarmStart:
    sft: SftSettings
    seed: int = 0


@dataclass(frozen=True)
class ModelSettings:
    name: str | None = None
    architecture: dict[str, Any] | None = None
    dtype: Literal["float32", "bfloat16"] = "float32"
    device: Literal["cpu", "cuda"] = "cpu"
    lora_rank: Whole = 0
    lora_alpha: Positive = 16
    recompute: bool = False
    warm_start: WarmStart | None = None

    def __post_init__(self) -> None:
        if self.name is None and self.architecture is None:
            raise Mistake("The model has no weights. Set model.name to a hub id or a folder.")
