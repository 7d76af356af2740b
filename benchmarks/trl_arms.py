"""TRL's GRPO on the same episodes, with no beliefs, as it comes and at its strongest."""

import os
import tempfile
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from datasets import Dataset
from torch import Tensor, nn
from transformers import AttentionInterface, AttentionMaskInterface, DynamicCache, TrainerCallback
from transformers.masking_utils import sdpa_mask
from trl import GRPOConfig, GRPOTrainer

from benchmarks.arms import Clock, Setup
from benchmarks.ours import LR
from benchmarks.script import Script, Talk
from benchmarks.stock import stock_model
from cia.engines.base import Sampling
from cia.engines.prepack import prepack
from cia.engines.sampling import draw
from cia.engines.template import ChatTemplate
from cia.envs.twenty_q import TwentyQuestions
from cia.models.attention import Attention, Keys, Sight
from cia.models.loading import load_model

Speak = Callable[[list[Talk]], list[list[int]]]
GROUPED = "cia_padded"


def trl(setup: Setup, clock: Clock) -> None:
    """Its own generation, which starts afresh each turn."""

    def speaker(trainer: Any) -> Speak:
        return lambda talks: trainer._generate_single_turn([t.ids for t in talks], None, 1)[0]

    _train(*stock_model(setup.model), speaker, setup, clock)


def strongest_trl(setup: Setup, clock: Clock) -> None:
    """Given a kept and shared KV cache, and all of cia's kernels."""
    model = load_model(setup.model, phrases=TwentyQuestions().phrases())
    for weight in model.trained.values():
        weight.data = weight.data.to(model.dtype)
    model.network.set_attn_implementation(GROUPED)
    sampler = model.twin().network
    prepack(sampler)

    def speaker(trainer: Any) -> Speak:
        model.copy_into(sampler)
        return KeptCache(sampler, Sampling(setup.shape.turn_tokens))

    _train(model.network, model.template, speaker, setup, clock)


class KeptCache:
    """Prefills each distinct prompt once, feeds only new tokens, and drops ended episodes."""

    def __init__(self, network: Any, sampling: Sampling) -> None:
        self._network, self._sampling = network, sampling
        self._cache, self._rows = DynamicCache(), list[int]()

    @torch.inference_mode()
    def __call__(self, talks: list[Talk]) -> list[list[int]]:
        if not self._rows:
            prompts, rows = np.unique([talk.ids for talk in talks], axis=0, return_inverse=True)
            logits = self._feed(torch.tensor(prompts))[rows]
            self._cache.batch_select_indices(torch.tensor(rows))
        else:
            if len(talks) < len(self._rows):
                rows = [self._rows.index(id(talk)) for talk in talks]
                self._cache.batch_select_indices(torch.tensor(rows))
            fed = self._cache.get_seq_length()
            logits = self._feed(torch.tensor([talk.ids[fed:] for talk in talks]))
        self._rows = list(map(id, talks))
        said = [self._draw(logits)]
        while len(said) < self._sampling.max_tokens:
            said.append(self._draw(self._feed(said[-1][:, None])))
        return torch.stack(said, dim=1).tolist()

    def _draw(self, logits: Tensor) -> Tensor:
        return draw(logits, torch.rand(len(logits), device=logits.device), self._sampling)[0]

    def _feed(self, ids: Tensor) -> Tensor:
        inputs = {"input_ids": ids.to(self._network.device), "past_key_values": self._cache}
        return self._network(**inputs, use_cache=True, logits_to_keep=1).logits[:, -1].float()


def _train(
    network: Any,
    template: ChatTemplate,
    speaker: Callable[[Any], Speak],
    setup: Setup,
    clock: Clock,
) -> None:
    shape, talks = setup.shape, list[Talk]()
    script, start = Script(shape, template), shape.prompt_tokens

    def roll_out(prompts: list[str], trainer: Any) -> dict[str, Any]:
        talks[:] = script.play(trainer.state.global_step + 1, speaker(trainer))
        masks = [np.isin(range(start, len(talk.ids)), talk.spoken) for talk in talks]
        return {
            "prompt_ids": [talk.ids[:start] for talk in talks],
            "completion_ids": [talk.ids[start:] for talk in talks],
            "env_mask": [mask.astype(int).tolist() for mask in masks],
            "logprobs": None,
        }

    def reward(completion_ids: list[list[int]], **_: Any) -> list[float]:
        return [float(sum(ids) % 7) for ids in completion_ids]

    class Timed(TrainerCallback):
        def on_step_begin(self, *_: Any, **__: Any) -> None:
            clock.start()

        def on_step_end(self, *_: Any, **__: Any) -> None:
            clock.stop(sum(talk.turns for talk in talks))

    size = setup.micro_batch(script.longest)
    config = GRPOConfig(
        tempfile.gettempdir(),
        use_cpu=setup.model.device == "cpu",
        bf16=False,  # the weights already are, and autocast would only add copies
        gradient_checkpointing=setup.model.recompute,
        beta=0,
        learning_rate=LR,
        num_generations=shape.samples,
        per_device_train_batch_size=size,
        gradient_accumulation_steps=shape.episodes // size,
        max_completion_length=shape.turn_tokens,
        generation_kwargs={"min_new_tokens": shape.turn_tokens},
        max_steps=10**6,
        logging_strategy="no",
        save_strategy="no",
        report_to="none",
        disable_tqdm=True,
    )
    os.environ["TRL_EXPERIMENTAL_SILENCE"] = "1"
    prompts = Dataset.from_dict({"prompt": ["unused"] * shape.tasks})
    others = {"processing_class": template.tokenizer, "callbacks": [Timed()]}
    GRPOTrainer(network, reward, config, prompts, rollout_func=roll_out, **others).train()


def _attend(
    layer: nn.Module, query: Tensor, key: Tensor, value: Tensor, sight: Sight, **given: Any
) -> tuple[Tensor, None]:
    attention = Attention(layer, given["scaling"], None, None)
    return attention(query.transpose(1, 2), Keys(key.mT, value), sight), None


def _sight(**given: Any) -> Sight:
    visible = sdpa_mask(**given | {"allow_is_causal_skip": False})[:, 0]
    return Sight(visible, torch.empty(0), torch.empty(0))  # only a sliding window needs positions


AttentionInterface.register(GROUPED, _attend)
AttentionMaskInterface.register(GROUPED, _sight)
