"""Times every command and part through the command line, at its usual size and at ten times it."""

import re
import shlex
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import chdir
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typer

from benchmarks.shape import SMOLLM2
from cia.runs.files import read_json, read_lines, write_json
from cia.seeds import stream
from tests.server import chat_api, weighed

RESULTS = Path("outputs/bench/breadth.json")
ENVS = "twenty_q guess_my_city murder_mystery tech_support exercise education negotiation"
CURIO = "diff_acc diff_log_acc diff_ent acc ent info_gain"
SLOW_REPLY, CONCURRENCY = 0.2, 16


@dataclass(frozen=True)
class Case:
    """`{n}` in its command is its size, and `{dir}` a new folder."""

    name: str
    command: str
    size: int


def _taught(env: str) -> str:
    """Settings for a nano that has had a short warm start."""
    if not Path(env, "summary.json").exists():
        start = "model=nano model.warm_start=null sft.mask_name=false sft.steps=300"
        muon = "sft.optimizer.name=muon sft.optimizer.lr=1e-2"
        _cia(f"sft env={env} {start} {muon} run.dir={env} wandb.mode=disabled")
    return f"policy={env}"


def cases(api: str) -> Iterator[Case]:
    """`@env` stands for that environment's nano."""
    run = "run.dir={dir} wandb.mode=disabled"
    step = f"train {run} trainer.steps=1 trainer.tasks={{n}} eval.tasks=2 eval.samples=1"
    fitted, play = "fit.episodes=64 fit.steps=4", f"eval {run} eval.samples={{n}}"
    remote = f"api.cache=false user.model=m user.url={api}"
    for env in ENVS.split():
        yield Case(f"env={env}", f"{step} @{env}", 8)
    for reward in CURIO.split():
        yield Case(f"reward={reward}", f"{step} @exercise reward={reward}", 8)
    for reward in ("outcome_only", "istar", "orm", "prm"):
        yield Case(f"reward={reward}", f"{step} @twenty_q reward={reward} {fitted}", 8)
    yield Case("reward=sotopia", f"{step} @negotiation reward=sotopia {fitted}", 8)
    judge = f"api.cache=false judge.model=m judge.url={api}"
    yield Case("reward=critic", f"{step} @exercise reward=critic {judge}", 8)
    mix = "reward=mix 'reward.channels={{delta_belief: 0.1, diff_ent: 1}}'"
    yield Case("reward=mix", f"{step} @twenty_q {mix}", 8)
    for trainer in ("grpo", "split_grpo", "ppo"):
        yield Case(f"trainer={trainer}", f"{step} @twenty_q trainer={trainer}", 8)
    for belief in ("exact", "user_model"):
        yield Case(f"belief={belief}", f"{step} @twenty_q reward=diff_acc belief={belief}", 8)
    for search in ("best_of_n", "info_gain", "belief_oracle"):
        yield Case(f"search={search}", f"{play} @twenty_q eval.tasks=8 search={search} {fitted}", 1)
    yield Case("user=llm, here", f"{play} @twenty_q eval.tasks=4 user.model={SMOLLM2}", 1)
    yield Case("user=llm, API", f"{play} @twenty_q {remote}", 4)
    for env in ("twenty_q", "tech_support"):
        yield Case(f"slow user, {env}", f"{play} @{env} {remote.replace('=m ', '=slow ')}", 2)
    yield Case("engine=api", f"{play} engine=api engine.url={api} policy=m api.cache=false", 1)
    small = f"{play} model=smollm2_135m eval.tasks=4 env.max_turns=3 trainer.max_tokens=16"
    for engine in ["torch"] + ["vllm"] * bool(find_spec("vllm")):
        yield Case(f"engine={engine}", f"{small} engine={engine}", 2)

    yield Case("eval", "eval run.dir=games{n} wandb.mode=disabled eval.samples={n} @twenty_q", 32)
    yield Case("eval policy=oracle", f"{play} policy=oracle", 32)
    games = "games{n}/episodes/eval.jsonl"
    yield Case("sft", f"sft {run} @twenty_q sft.steps={{n}}", 20)
    yield Case("fit", f"fit {run} @twenty_q reward=prm fit.steps=10 fit.episodes={{n}}", 256)
    yield Case("score", "score games{n}", 32)
    yield Case("score belief=exact", "score games{n} belief=exact reward=diff_ent", 32)
    yield Case("report", "report games{n} --out {dir}", 32)
    yield Case("audit run", "audit run games{n}", 32)
    yield Case("audit user", "audit user {n}.csv", 2000)
    yield Case("judge", f"judge games{{n}} games{{n}} {judge}", 32)
    yield Case("check", f"check @twenty_q data={games}", 32)
    yield Case("export", "export twenty_q --out {dir}", 1)


def _answer(request: dict[str, Any]) -> object:
    """As a user, a judge or a player, at random."""
    time.sleep(SLOW_REPLY * (request["model"] == "slow"))
    rng, prompt = stream(str(request["messages"])), request["messages"][-1]["content"]
    if request["max_tokens"] > 1:
        return f"Is it of kind {rng.integers(100)}?"
    options = "0123" if "one digit" in prompt else ("Yes", "No", "A", "B")
    options = options[:2] if prompt.rstrip().endswith(("?", "No.")) else options
    return weighed(dict(zip(options, rng.dirichlet([1] * len(options)), strict=True)))


def _cia(command: str) -> float:
    words = [_taught(word[1:]) if word[0] == "@" else word for word in shlex.split(command)]
    started = time.perf_counter()
    done = subprocess.run([sys.executable, "-m", "cia", *words], capture_output=True, text=True)
    assert done.returncode == 0, f"cia {command}\n{done.stderr}"
    return time.perf_counter() - started


def _timed(case: Case, size: int, requests: list[object]) -> dict[str, float]:
    requests.clear()
    with TemporaryDirectory(dir=".") as scratch:
        folder = Path(scratch, "run")
        figures = {"size": size, "seconds": _cia(case.command.format(n=size, dir=folder))}
        if case.command.startswith("train"):
            (line,) = read_lines(folder / "metrics.jsonl")
            parts = {key: value for key, value in line.items() if key.startswith("seconds/")}
            step = sum(value for key, value in parts.items() if key.count("/") == 1)
            step += read_json(folder / "summary.json")["seconds_by_phase"]["saving"]
            inside = sum(value for key, value in parts.items() if key.endswith("/model"))
            figures |= {"step": step, "in_model": inside / step}
        elif "slow" in case.name:
            playing = read_json(folder / "summary.json")["seconds_by_phase"]["evaluation"]
            figures["over_limit"] = playing / (len(requests) * SLOW_REPLY / CONCURRENCY)
    return figures


def main(only: str = "", folder: Path | None = None, tenfold: bool = True) -> None:
    """`only` is a pattern for the cases' names, and `folder` keeps the warm starts."""
    results, out, scales = {}, RESULTS.resolve(), (1, 10) if tenfold else (1,)
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch, chdir(folder or scratch), chat_api(_answer) as server:
        for rows in (2000, 20_000):
            labels = (
                f"dog,Is it of kind {row}?,no\ncat,Is it alive?,yes\n" for row in range(rows // 2)
            )
            Path(f"{rows}.csv").write_text("secret,question,answer\n" + "".join(labels))
        for case in cases(server.url):
            if re.search(only, case.name):
                results[case.name] = [_timed(case, case.size * n, server.requests) for n in scales]
                shown = (
                    ", ".join(f"{k} {v:.3g}" for k, v in x.items()) for x in results[case.name]
                )
                print(f"{case.name:<22}", " | ".join(shown), flush=True)
                write_json(out, results)


if __name__ == "__main__":
    typer.run(main)
