"""What a job chooses on machines with GPUs, and the paper's presets."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from cia.analysis.lenience import as_counted
from cia.commands.engines import engines
from cia.commands.needs import shortfall
from cia.commands.on_vllm import plan
from cia.config.launch import Launch, launch
from cia.envs.twenty_q import TwentyQuestions
from cia.evaluate import Evaluation
from cia.games import read_games
from cia.runs.display import Display
from cia.runs.warm_starts import taught_world
from cia.settings import Needs
from tests.commands.small import SMALL, results, summary
from tests.parts import SMOLLM2
from tests.server import chat_api


def job_of(command, *arguments):
    jobs = []
    launch(Launch(command, list(arguments)), jobs.append)
    return jobs[0]


@pytest.fixture
def machine(monkeypatch):
    def has(*gpus, vllm=True):
        monkeypatch.setattr("cia.machine.best_device", lambda: "cuda" if gpus else "cpu")
        monkeypatch.setattr("cia.machine.best_dtype", lambda device: "bfloat16")
        monkeypatch.setattr("cia.machine.gpu_sizes", lambda: list(gpus))
        monkeypatch.setattr("cia.config.job.has_vllm", lambda: vllm)
        monkeypatch.setattr("cia.commands.on_vllm.has_vllm", lambda: vllm)
        monkeypatch.setattr("cia.commands.on_vllm.gpu_sizes", lambda: list(gpus))
        monkeypatch.setattr("cia.commands.weights.best_dtype", lambda device: "bfloat16")

    return has


@pytest.mark.parametrize(
    ("gpus", "vllm", "command", "chosen"),
    [
        ([], True, "train", "nano torch facts None"),
        ([], True, "train model=smollm2_135m", "smollm2_135m torch facts None"),
        ([22], True, "train", "qwen3_1_7b vllm llm Qwen/Qwen3-1.7B"),
        ([22], False, "train", "qwen3_1_7b torch llm Qwen/Qwen3-1.7B"),
        ([79], True, "train", "qwen3_1_7b vllm llm Qwen/Qwen3-4B"),
        ([79], True, "train model=qwen3_4b user=facts", "qwen3_4b vllm facts None"),
        ([79], True, "train belief=exact", "qwen3_1_7b vllm facts None"),
        ([79], True, "train model=nano", "nano torch facts None"),
        ([79], True, "train model.lora_rank=0", "qwen3_1_7b torch llm Qwen/Qwen3-4B"),
        ([15], True, "train model.dtype=float32", "qwen3_1_7b torch llm Qwen/Qwen3-1.7B"),
        ([79], True, "train model.device=cpu", "qwen3_1_7b torch facts None"),
        ([79], True, "eval policy=oracle", "qwen3_1_7b torch facts None"),
        ([79], True, "eval policy=oracle user=llm", "qwen3_1_7b vllm llm Qwen/Qwen3-4B"),
        ([], False, "eval policy=a/b engine.url=http://127.0.0.1:1", "pretrained vllm facts None"),
    ],
)
def test_the_defaults_suit_the_machine(machine, gpus, vllm, command, chosen):
    machine(*gpus, vllm=vllm)
    job = job_of(*command.split())
    assert f"{job.choices['model']} {job.engine.name} {job.user.name} {job.user.model}" == chosen
    assert job.folder.config["choices"]["engine"] == job.engine.name


@pytest.mark.parametrize(
    ("gpus", "command", "servers", "overlap"),
    [
        ([22], "train", [[(0,), 0.5]], False),
        ([22], "eval", [[(0,), 0.9]], False),
        ([22], "eval engine.memory=0.3", [[(0,), 0.3]], False),
        ([22, 22], "train engine.gpus=1", [[(1,), 0.9]], True),
        ([22, 22], "train engine.gpus=[0,1]", [[(0,), 0.5], [(1,), 0.9]], False),
        ([22, 22], "train user.gpus=1", [[(0,), 0.5], [(1,), 0.9]], False),
        ([22], "train engine.url=http://127.0.0.1:1", [[(0,), 0.5]], True),
        ([], "train engine=vllm", [[(), 0.9], [(), 0.9]], False),
    ],
)
def test_the_user_shares_the_policys_server_where_it_may(machine, gpus, command, servers, overlap):
    machine(*gpus)
    job = job_of(*command.split(), "model=smollm2_135m", f"user.model={SMOLLM2}")
    launches = [each for group in plan(job, job.model).values() for each in group]
    assert [[each.gpus, round(each.memory, 3)] for each in launches] == servers
    assert job.folder.config["engine"]["overlap"] is overlap


@pytest.mark.parametrize(
    ("needs", "gpus", "lack"),
    [
        ((24,), [22.0], None),
        ((24,), [15.7, 15.7], "1 GPU of 24 GB"),
        ((80, 80), [79.2], "2 GPUs of 80 GB"),
        ((80, 80), [22.0, 79.2, 139.8], None),
    ],
)
def test_a_preset_fits_gpus_of_the_size_that_it_names(needs, gpus, lack):
    assert shortfall(Needs(gpus=needs), gpus) == lack


@pytest.mark.skipif(torch.cuda.is_available(), reason="this machine has a GPU")
def test_check_says_which_presets_fit_and_what_is_missing(cia):
    screen = " ".join(
        cia(
            "check", "model=nano", "model.lora_rank=2", "engine=vllm", "engine.gpus=1"
        ).stdout.split()
    )
    assert "model=nano fits" in screen and "model=qwen3_1_7b needs 1 GPU of 24 GB" in screen
    assert "experiment=paper_4b needs 2 GPUs of 80 GB" in screen
    assert "Missing engine.gpus names GPU 1" in screen and "pip install '.[vllm]'" in screen


def test_a_run_says_what_it_will_download(cia):
    # In a process of its own, since the hub's cache is fixed on import.
    command = [sys.executable, "-m", "cia", "check", "model=smollm2_135m", "user=facts"]
    screen = subprocess.check_output(command, env=os.environ | {"HF_HUB_CACHE": "hub"}, text=True)
    assert f"Download   {SMOLLM2}, 0.3 GB" in screen and not list(Path().rglob("*.safetensors"))


def test_a_user_on_the_policys_base_shares_its_weights(cia):
    job = job_of("eval", "model=smollm2_135m", f"user.model={SMOLLM2}")
    with engines(job, Display()) as started:
        policy, user = started.policy()._network, started.frozen(SMOLLM2)._network
        apart = started.frozen(SMOLLM2)._network
    assert user.lm_head.weight is policy.lm_head.weight is not apart.lm_head.weight
    torch.testing.assert_close(user.state_dict(), apart.state_dict(), rtol=0, atol=0)


def test_a_run_resumes_with_less_memory_and_a_sweep_of_that_keeps_its_jobs_apart(cia):
    less = [
        "engine.max_episodes=3",
        "trainer.optimizer.micro_batch_tokens=64",
        "model.recompute=true",
    ]
    cia("train", *SMALL)
    (run,) = Path("outputs").iterdir()
    first = results(run)
    assert "Resuming" in cia("train", *SMALL, *less).stdout and results(run) == first
    cia("train", "-m", *SMALL, "engine.max_episodes=3,4")
    assert len(list(Path("outputs").glob("train-*"))) == 3


def test_a_pretrained_models_warm_start_sees_no_held_out_secret(cia):
    job = job_of("train", "model=qwen3_1_7b", "user=facts")
    assert taught_world(job.model, job.env).all_tasks == sorted(
        job.env.split("train"), key=lambda t: t.id
    )


def test_the_lenient_rule_gives_the_authors_own_wins(outside_data):
    env = TwentyQuestions(lenient=True)
    games = read_games(outside_data / "scored_games.jsonl", env)
    (counted,) = as_counted([games], env)
    assert [(e.won, len(e.turns)) for e in counted] == [(e.won, len(e.turns)) for e in games]
    assert sum(env.wins_leniently(e.task, e.turns[-1].speech) for e in games) == 76


@pytest.mark.parametrize(("name", "size"), [("paper_1_7b", "1.7B"), ("paper_4b", "4B")])
def test_the_papers_presets_are_its_set_up(mirror, machine, name, size):
    machine(79, 79)
    job = job_of("train", f"experiment={name}")
    model, trainer = job.model, job.trainer
    assert (model.name, model.warm_start) == (f"Klingspor/Qwen3-{size}-SFT", None)
    assert (model.lora_rank, model.lora_alpha, trainer.optimizer.lr) == (64, 64, 3e-5)
    assert (trainer.steps, trainer.tasks, trainer.samples, trainer.updates) == (60, 240, 16, 3)
    assert (trainer.max_tokens, trainer.kl, trainer.mask_name) == (50, 0, False)
    assert (job.user.model, job.user.gpus, job.engine.name) == ("Qwen/Qwen3-14B", 1, "vllm")
    assert job.env.lenient and len(job.env.split(job.eval.split)) == 433
    theirs = job_of("eval", f"experiment={name}", "policy=iaa01/CIA-4B")
    assert theirs.model.name == "iaa01/CIA-4B" and theirs.user == job.user


def test_an_evaluation_gives_lenient_and_strict_success_beside_the_published(cia, mirror):
    job = job_of("eval", "experiment=paper_4b", "policy=oracle", "eval.tasks=2")
    first, second = Evaluation(job.eval, 0, Display()).tasks(job.env)
    script = [
        f"Is it related to {first.secret}?",
        f"Is it like {second.secret}?",
        f"Is it '{first.secret}'?",
    ]

    def answer(request):
        turn = sum(message["role"] == "assistant" for message in request["messages"])
        return script[turn] if request["model"] == "agent" else "No"

    with chat_api(answer) as server:
        job = [
            "eval",
            "experiment=paper_4b",
            "engine=api",
            f"engine.url={server.url}",
            "policy=agent",
        ]
        job += [f"user.url={server.url}", "env.max_turns=3", "eval.tasks=2", "wandb.mode=disabled"]
        screen = cia(*job, "run.dir=run").stdout
    assert (summary("run")["success"], summary("run")["turns"]) == (1, 1.5)
    assert (summary("run")["strict"]["success"], summary("run")["strict"]["turns"]) == (0.5, 3)
    words = " ".join(screen.split())
    assert "agent, lenient 100.0%" in words and "agent, strict 50.0%" in words
    assert "ΔBelief 33.72% 63.97%" in words
    assert " ".join(cia(*job, "run.dir=run").stdout.split()).count("lenient 100.0%") == 1


def test_an_experiment_keeps_its_environment_when_a_run_is_the_policy(cia, mirror):
    cia("sft", *SMALL, "sft.steps=1", "run.dir=start")
    env = job_of("eval", "experiment=paper_1_7b", "policy=start").env
    assert (env.tasks, env.max_turns, env.lenient, env.things) == ("paper", 20, True, None)
