import json
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import Request, urlopen

import numpy as np
import psutil

from cia.engines.vllm.engine import VllmEngine
from tests.cluster.launching import accelerate
from tests.commands.small import lines, summary
from tests.parts import SMOLLM2, tiny_model
from tests.vllm.conftest import KEY

BRIEF = ["env.max_turns=2", "trainer.max_tokens=5", "eval.tasks=1", "eval.samples=2"]
BRIEF += ["wandb.mode=disabled"]
# At this rate a step moves the log-probs by far more than bfloat16's rounding does.
TRAIN = ["train", "model=smollm2_135m", "model.dtype=bfloat16", *BRIEF, "trainer.steps=3"]
TRAIN += ["trainer.tasks=2", "trainer.samples=4", "trainer.optimizer.lr=3e-3", "run.dir=run"]
TRAIN += ["run.checkpoint_seconds=0", "reward=diff_log_acc", "belief=own"]  # no two episodes tie
STALE = "trainer.max_sampler_gap=5"  # which is what that rate makes of an overlapped step
STARTED = ["engine=vllm", 'engine.args=["--enforce-eager"]']


def figures(name):
    return [line[name] for line in lines("run/metrics.jsonl")]


def assert_the_sampler_follows_the_learner():
    assert all(figures("grad_norm")) and max(figures("sampler_gap")) < 0.1


def engine_processes():
    """Every process of a vLLM that a run in this folder started."""
    found = []
    for process in psutil.process_iter(["cwd", "cmdline"]):
        words = " ".join(process.info["cmdline"] or [])
        if process.info["cwd"] == str(Path.cwd()) and ("VLLM::" in words or "--uds" in words):
            found.append(process)
    return found


def wait_for(condition, seconds):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_training_on_a_vllm_that_the_run_starts(cia):
    cia(*TRAIN, *STARTED, "trainer.temperature=0.9")
    assert figures("staleness") == [0, 0, 0]
    assert_the_sampler_follows_the_learner()
    assert not engine_processes() and not Path("run/adapters").exists()


def test_the_gpu_preset_runs_whole_on_a_tiny_qwen3(cia, env):
    """Its rehearsal, its warm start, and a user on a server of its own."""
    shape = {"model_type": "qwen3", "hidden_size": 128, "head_dim": 64, "initializer_range": 0.1}
    base = tiny_model(env, **shape)
    base.save(Path("base"), base.weights())
    base.template.tokenizer.save_pretrained("base")
    path = Path("base").resolve()
    job = [
        "train",
        "model=qwen3_1_7b",
        f"model.name={path}",
        f"user.model={path}",
        *BRIEF,
        *STARTED,
    ]
    job += ["model.dtype=bfloat16", "model.warm_start.sft.optimizer.lr=1e-2", "run.rehearse=true"]
    job += ["trainer.steps=2", "trainer.tasks=2", "trainer.max_tokens=12", "run.dir=run"]
    screen = cia(*job).stdout
    assert screen.count("Starting vLLM") == 2
    assert screen.index("worst-case") < screen.index("Training the warm start")
    assert_the_sampler_follows_the_learner()
    replies = {game["messages"][3]["content"] for game in lines("run/episodes/step-000001.jsonl")}
    assert replies & {"Yes", "No"}


def test_training_on_servers_that_are_already_running(cia, servers):
    urls = f"engine.url=[{servers[0].url},{servers[1].url}]"
    several = ["eval.tasks=4", "eval.samples=1"]
    cia(*TRAIN, *several, urls, "engine.overlap=false")
    assert figures("step") == [1, 2, 3]
    assert_the_sampler_follows_the_learner()
    listing = Request(f"{servers[0].url}/models", headers={"Authorization": f"Bearer {KEY}"})
    assert [card["id"] for card in json.load(urlopen(listing))["data"]] == [SMOLLM2]
    assert not any(KEY.encode() in each.read_bytes() for each in Path("run").rglob("*.*"))

    # The server scores these beliefs itself, where training took a packed pass.
    cia("eval", "policy=run", *BRIEF, *several, urls, "run.dir=eval")
    files = "eval/episodes/eval", "run/episodes/after-000003", "run/episodes/before"
    again, after, before = (
        np.array([game["log_beliefs"][0] for game in lines(f"{name}.jsonl")]) for name in files
    )
    assert np.abs(again - after).mean() < min(0.3, np.abs(again - before).mean() / 2)


def test_scorers_and_a_search_work_beside_vllm(cia, servers):
    """The run fits its reward model on vLLM's episodes, and its rollouts overlap its updates."""
    job = ["env=education", f"engine.url={servers[0].url}", "fit.episodes=2", "fit.steps=1"]
    mix = ["reward=mix", "reward.channels={istar: 1, prm: 1, diff_ent: 1}", "trainer=ppo"]
    small = ["trainer.steps=2", "trainer.tasks=1", "trainer.samples=2", "fit.games=2"]
    cia(*TRAIN, *job, *mix, *small, STALE)
    assert figures("staleness") == [0, 1] and figures("sampler_gap")[0] < 0.1
    assert all(figures("reward/diff_ent")) and all(figures("value/loss"))
    search = ["search=best_of_n", "search.drafts=2", "search.model=run/fitted/prm"]
    cia("eval", "policy=run", *BRIEF, *job, *search, "run.dir=eval")
    assert len(lines("eval/episodes/eval.jsonl")) == 2


def test_the_run_stops_with_the_sync_switched_off(cia, servers, monkeypatch):
    load = VllmEngine.load
    monkeypatch.setattr(VllmEngine, "load", lambda self, model, n: n or load(self, model, n))
    result = cia(*TRAIN, f"engine.url={servers[0].url}", "engine.overlap=false", status=2)
    assert "past the bound" in result.stderr and figures("step") == [1]


def test_two_processes_share_the_vllm_that_the_first_starts(cia):
    result = accelerate("cia", *TRAIN, *STARTED, "trainer.steps=2", "trainer.tasks=1")
    assert result.returncode == 0, result.stderr
    assert len(list(Path("run/logs").iterdir())) == 1 and not engine_processes()
    assert_the_sampler_follows_the_learner()


def test_sharded_processes_overlap_their_rollouts_with_the_update(cia, servers):
    least = ["trainer.steps=2", "trainer.tasks=1", "trainer.samples=2", "env.max_turns=1"]
    result = accelerate("cia", *TRAIN, *least, STALE, f"engine.url={servers[0].url}", fsdp=True)
    assert result.returncode == 0, result.stderr
    fresh, stale = figures("sampler_gap")  # the ratio is against the sampler's own log-probs
    assert figures("staleness") == [0, 1] and fresh < 0.1 and stale > 0.2


def test_a_killed_engine_ends_the_run_and_a_killed_run_ends_the_engine(cia):
    command = [sys.executable, "-m", "cia", *TRAIN, *STARTED]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run:
        wait_for(
            lambda: run.poll() is not None or Path("run/checkpoints/step-000001").exists(), 600
        )
        next(each for each in engine_processes() if "EngineCore" in each.cmdline()[0]).kill()
        said = run.communicate(timeout=30)[1]
    assert run.returncode == 2 and "vLLM has stopped" in said and "Traceback" not in said
    assert "may have been killed" in said and not engine_processes()

    with subprocess.Popen(command) as run:
        wait_for(
            lambda: run.poll() is not None or Path("run/checkpoints/step-000003").exists(), 600
        )
        assert len(engine_processes()) >= 3
        run.kill()
    wait_for(lambda: not engine_processes(), 15)
    assert figures("step") == [1, 2, 3]
    assert_the_sampler_follows_the_learner()


def test_a_vllm_that_cannot_start_says_why_and_how_to_do_without(cia):
    said = cia(*TRAIN, "engine=vllm", 'engine.args=["--no-such-flag"]', status=2).stderr
    assert "unrecognized arguments: --no-such-flag" in said
    assert said.rstrip().endswith(f"cia {' '.join(TRAIN)} engine=torch")


def test_a_user_shares_the_server_of_a_policy_that_is_its_own_model(cia):
    job = ["eval", f"policy={SMOLLM2}", *BRIEF, *STARTED, f"user.model={SMOLLM2}", "run.dir=run"]
    assert (
        cia(*job, "env=education", "trainer.max_tokens=60", "user.max_tokens=8").stdout.count(
            "Starting vLLM"
        )
        == 1
    )
    assert summary("run")["errors"] == 0 and not engine_processes()


def test_a_server_whose_context_would_cut_episodes_short_is_refused(cia, servers):
    job = ["eval", f"policy={SMOLLM2}", f"engine.url={servers[0].url}", "wandb.mode=disabled"]
    assert "vLLM holds 1,024. Raise its --max-model-len" in cia(*job, status=2).stderr


def test_its_openai_endpoint_serves_as_the_policy_and_as_the_user(cia, servers):
    url, key = servers[0].url, "key_env=VLLM_API_KEY"
    user = [f"user.model={SMOLLM2}", f"user.url={url}", f"user.{key}", *BRIEF, "api.cache=false"]
    policy = ["engine=api", f"engine.url={url}", f"engine.{key}", f"policy={SMOLLM2}"]
    cia("eval", *policy, *user, "env=guess_my_city", "trainer.max_tokens=40", "run.dir=policy")
    assert (summary("policy")["errors"], summary("policy")["turns"]) == (0, 2)
    cia("eval", "policy=oracle", *user, "run.dir=user")
    assert {game["messages"][3]["content"] for game in lines("user/episodes/eval.jsonl")} <= {
        "Yes",
        "No",
    }
    assert summary("user")["errors"] == 0
