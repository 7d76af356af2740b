"""The loop on CUDA, with random weights and neither Hydra, W&B nor a network.

Each test also runs at tiny size on the CPU, so that a machine with no GPU keeps it working.
"""

import gc
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
import yaml

from benchmarks.shape import QWEN3_1_7B
from cia.advantages import Gae, TurnGrpo
from cia.engines.base import Continuation, History, Sampling
from cia.engines.chat import LocalChat
from cia.engines.packed_scorer import PackedScorer
from cia.engines.torch_engine import TorchEngine
from cia.envs.llm_user import LlmUser, Verdicts
from cia.envs.twenty_q import TwentyQuestions
from cia.evaluate import Evaluation
from cia.learner.losses import ClippedPolicyGradient
from cia.learner.side import SideLearner
from cia.learner.update import Learner
from cia.mistakes import Mistake
from cia.models.headed import HeadedModel
from cia.models.loading import load_model
from cia.rehearsal import longest_episode, rehearse
from cia.rewards.curio import DiffEnt
from cia.rewards.process import Istar
from cia.rewards.reward import Channel, Reward
from cia.rollout import together
from cia.runs.display import Display
from cia.runs.folder import RunFolder
from cia.runs.run import Run
from cia.scorers.beliefs import OwnBelief
from cia.scorers.istar import ImplicitReward
from cia.scorers.user_model import SeatedUserModel
from cia.scorers.values import Values
from cia.settings import (
    EvalSettings,
    ModelSettings,
    OptimizerSettings,
    SftSettings,
    TrainerSettings,
)
from cia.sft import Imitation, TeacherGames
from cia.train import Trainer, train
from tests.commands.small import lines
from tests.parts import DELTA_BELIEF, DEVICES, NEEDS_GPU, TINY

SMALL_QWEN3 = TINY | {
    "model_type": "qwen3",
    "initializer_range": 0.05,
    "max_position_embeddings": 2048,
}
CARD = 22.0  # GiB: the least that a 24 GB card reports
CONTEXT = 0.5  # GiB that CUDA takes for each process, outside torch's count
LENGTH = 1600  # above the longest 20 Questions under Qwen3's own tokenizer and template


def conf(name):
    return yaml.safe_load((Path(__file__).parents[2] / "conf" / f"{name}.yaml").read_text())


PRESET, OPTIMIZER = conf("model/qwen3_1_7b"), conf("trainer/_common")["optimizer"]
OPTIMIZER = OptimizerSettings(3e-5, micro_batch_tokens=OPTIMIZER["micro_batch_tokens"])


@pytest.fixture
def cap():
    """Limits this process's GPU memory to so many GiB, and says how much it took."""

    def limit(device, gib):
        if device == "cuda":
            total = torch.cuda.get_device_properties(0).total_memory / 2**30
            if total < gib:
                pytest.skip(f"the GPU has {total:.0f} GiB")
            gc.collect()
            torch.cuda.empty_cache()
            torch.cuda.reset_peak_memory_stats()
            torch.cuda.set_per_process_memory_fraction(gib / total)

    started = time.monotonic()
    yield limit
    if torch.cuda.is_initialized():
        peak, seconds = torch.cuda.max_memory_reserved() / 2**30, time.monotonic() - started
        print(f"\n{torch.cuda.get_device_name()}: peak {peak:.1f} GiB, {seconds:.0f} s")
        torch.cuda.set_per_process_memory_fraction(1.0)


def preset_model(env, device):
    own = {key: PRESET["model"][key] for key in ("lora_rank", "lora_alpha", "recompute")}
    shape = QWEN3_1_7B if device == "cuda" else SMALL_QWEN3
    return load_model(ModelSettings(None, shape, "bfloat16", device, **own), phrases=env.phrases())


def trainer_of(model, env, settings, max_episodes=256, **others):
    engine, learner = TorchEngine(model, max_episodes), Learner(model, settings.optimizer)
    return Trainer(settings, env, engine, OwnBelief(), DELTA_BELIEF, learner, **others)


@pytest.mark.parametrize("device", DEVICES)
def test_every_kind_of_scorer_runs_in_bfloat16(small_env, device):
    start = ModelSettings(None, SMALL_QWEN3, "bfloat16", device, lora_rank=4, recompute=True)
    model, optimizer = load_model(start, phrases=small_env.phrases()), OptimizerSettings(1e-3)
    settings = TrainerSettings(Gae(), optimizer, 2, 2, 4, max_tokens=8)
    trainer = trainer_of(model, small_env, settings)
    trainer.belief = None
    trainer.reward = Reward({"ent": Channel(DiffEnt(0.95)), "istar": Channel(Istar())})
    trainer.scorers = [SeatedUserModel(small_env, TorchEngine(model))]
    phi = SideLearner(model.twin(), optimizer)
    trainer.implicit = [ImplicitReward("istar", phi, trainer.learner, lambda e: sum(e.tokens))]
    trainer.values = Values(SideLearner(HeadedModel.on(model.twin()), optimizer), Gae())
    first, second = (trainer.step(step).figures for step in (1, 2))
    assert all(first[name] for name in ("reward/ent", "reward/istar", "grad_norm"))
    assert second["value/explained"] != 0 and np.isfinite(list(second.values())).all()


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("overlap", [False, True])
def test_the_loop_learns_the_format_in_bfloat16_and_resumes(small_env, tmp_path, device, overlap):
    start = ModelSettings(None, SMALL_QWEN3, "bfloat16", device)
    model = load_model(start, phrases=small_env.phrases())
    lessons = SftSettings(OptimizerSettings(2e-2), steps=80, games=8)
    teacher = TeacherGames(small_env, model.template, mask_name=True)
    imitation = Imitation(lessons, teacher, Learner(model, lessons.optimizer))
    losses = [imitation.step(step + 1).figures["loss"] for step in range(lessons.steps)]
    assert losses[-1] < losses[0] / 2

    folder, display = RunFolder(tmp_path, {}), Display()
    evaluate = Evaluation(EvalSettings(Sampling(16), samples=2), 0, display)
    for steps in (2, 3):
        settings = TrainerSettings(TurnGrpo(), OptimizerSettings(1e-4), steps, 2, 4, max_tokens=16)
        with folder.open():
            train(
                trainer_of(model, small_env, settings, overlap=overlap),
                evaluate,
                Run(folder, display),
            )
        model = load_model(replace(start, name=str(folder.checkpoints.latest)))
    figures = lines(folder.metrics)
    assert [line["step"] for line in figures] == [1, 2, 3]
    assert all(line["grad_norm"] > 0 and line["sampler_gap"] < 0.05 for line in figures)


@pytest.mark.parametrize("device", DEVICES)
def test_the_default_preset_and_its_user_fit_24_gb_on_the_torch_engine(device, cap):
    cap(device, CARD - CONTEXT)
    full, episodes = device == "cuda", PRESET["engine"]["max_episodes"]
    env = TwentyQuestions() if full else TwentyQuestions(max_turns=2, things=20, facts=10)
    model = preset_model(env, device)
    base = TorchEngine(model.without_adapter(), episodes)
    verdicts = Verdicts(LocalChat(base.twin(), base))
    tokens = PRESET["trainer"]["max_tokens"]
    settings = TrainerSettings(TurnGrpo(), OPTIMIZER, 1, 2, episodes // 2, 2, max_tokens=tokens)
    trainer = trainer_of(
        model, env, settings, episodes, user=LlmUser(verdicts, verdicts, Sampling())
    )
    assert longest_episode(env, model.template, tokens, 0) <= LENGTH
    rehearse(trainer, episodes, LENGTH, [(base, 256)])

    figures = trainer.step(1).figures  # random weights speak to the limit in every turn
    assert figures["grad_norm"] > 0 and figures["sampler_gap"] < 0.05


@pytest.mark.parametrize("device", DEVICES)
def test_its_learner_fits_what_vllm_leaves_of_24_gb(small_env, device, cap):
    cap(device, CARD * (1 - conf("config")["engine"]["memory"]) - CONTEXT)
    model = preset_model(small_env, device)
    scorer = PackedScorer(model)
    Learner(model, OPTIMIZER).rehearse(LENGTH, ClippedPolicyGradient())
    histories = [History([first] * LENGTH) for first in range(6)]

    async def score(history):
        return await scorer.score(history, (Continuation((1, 2)),))

    assert np.isfinite(together(map(score, histories))).all()


@NEEDS_GPU
def test_running_out_of_memory_names_the_setting_to_lower(small_env, cap):
    cap("cuda", 1)
    shape = SMALL_QWEN3 | {"vocab_size": 500_000}
    model = load_model(ModelSettings(None, shape, "bfloat16", "cuda"), phrases=small_env.phrases())
    with pytest.raises(Mistake, match=r"trainer\.optimizer\.micro_batch_tokens"):
        Learner(model, OPTIMIZER).rehearse(LENGTH, ClippedPolicyGradient())
