"""What the commands that write a run folder do before and after their recipe."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from cia.analysis.audit import ABOUT
from cia.commands.requests import most_requests
from cia.commands.reward_card import reward_card
from cia.config.engine import listed
from cia.config.job import Job
from cia.evaluate import Evaluation
from cia.mistakes import Mistake
from cia.phases import timed
from cia.runs.display import Display
from cia.runs.files import read_json
from cia.runs.folder import is_run
from cia.runs.origin import record_origin
from cia.runs.results import (
    detail_lines,
    published_table,
    success_table,
    time_line,
    user_model_table,
)
from cia.runs.run import Run
from cia.runs.tracking import tracked
from cia.tasks.files import some

_READS_SECRET = "belief_oracle reads the secret, so this is a diagnostic, and no way to play."


def introduce(job: Job, display: Display) -> None:
    display.fact("Task", job.env.describe())
    for note in job.env.notes:
        display.fact("", note)
    display.fact("User", job.describe_user())
    if job.user.name == "facts" and (unknown := job.env.unknown_to_facts()):
        display.fact("", f"It can answer nothing about {some(unknown)}. user=llm can.")
    if job.has_judge:
        display.fact("Judge", job.judge.describe())
    if job.scoring.user_model and job.stands_for != "fit":
        display.fact("User model", job.describe_user_model())
    for name, run in job.scoring.fitted.items():
        other = f", and on another environment: env={run.env}" * (run.env != job.choices["env"])
        display.fact("Scorer", f"{name}, fitted in {run.path}{other}")
    if job.search.name != "none":
        display.fact("Search", f"{job.search.name}, among {job.search.drafts} drafts of each turn")
    if job.search.name == "belief_oracle":
        display.fact("", _READS_SECRET)
    if requests := most_requests(job):
        cap = job.api.max_requests
        display.fact("API", f"at most {requests:,} requests, retries aside; the cap is {cap:,}")
    if job.has_weights:
        _introduce_model(job, display)
    else:
        display.fact("Policy", job.policy_name + (f" at {job.remote.url}" if job.remote else ""))
    if job.stands_for != "sft" and (job.has_weights or job.local_chats):
        display.fact("Engine", _describe_engine(job))
    if job.team.size > 1:
        each = "a shard of the weights (FSDP)" if job.team.shards else "all the weights (DDP)"
        display.fact("Processes", f"{job.team.size}, each with {each}")


def _describe_engine(job: Job) -> str:
    engine = job.engine
    if engine.name != "vllm":
        return "torch"
    if engine.urls:
        return f"vllm at {', '.join(engine.urls)}"
    gpus = ", ".join(map(str, listed(engine.gpus)))
    return "vllm, started by the run" + f" on GPU {gpus}" * bool(gpus)


def _introduce_model(job: Job, display: Display) -> None:
    model = job.model
    source = f" ({model.name})" if model.name else ""
    weights = f"LoRA rank {model.lora_rank}" if model.lora_rank else "full weights"
    display.fact(
        "Model", f"{job.choices['model']}{source}, {weights}, {model.dtype} on {model.device}"
    )


def evaluation(job: Job, display: Display) -> Evaluation:
    """A portion is several times what is played at once, since its last episodes play alone."""
    engine, servers = job.engine, max(len(job.engine.urls), len(listed(job.engine.gpus)), 1)
    at_once = engine.concurrency * servers if engine.name == "vllm" else engine.max_episodes
    if (job.remote or job.user.url) and engine.name != "vllm":
        at_once = min(at_once, 8 * job.api.concurrency)  # many turns need no request
    return Evaluation(job.eval, job.seed, display, 4 * at_once * job.team.size)


def about(job: Job) -> dict[str, Any]:
    """What a summary says of how it was measured."""
    said: dict[str, Any] = {
        "split": job.eval.split,
        "user": job.user.name,
        "held_out": job.env.holds_out,
    }
    if job.user.name == "llm":
        said["user_model"] = job.user.model
    if job.has_judge:
        said["judge"] = job.judge.model
    if job.scoring.user_model:
        said["belief_model"] = job.describe_user_model()
    if job.search.name != "none":
        said |= {"search": job.search.name, "reads_secret": job.search.name == "belief_oracle"}
    return said


def show_results(job: Job, rows: dict[str, dict[str, Any]], display: Display) -> None:
    display.show(success_table(rows, job.eval.split if job.env.holds_out else "training"))
    if job.search.name == "belief_oracle":
        display.note(_READS_SECRET)
    if by_turn := {n: row["belief_by_turn"] for n, row in rows.items() if "belief_by_turn" in row}:
        display.show(user_model_table(by_turn))
    if job.published:
        display.show(published_table(job.published))
    display.show(*detail_lines(rows))


def show_findings(job: Job, findings: dict[str, str], display: Display) -> None:
    for name, evidence in findings.items():
        display.fact("Audit", f"{ABOUT[name]}: {evidence}")
    if findings:
        display.fact("", f"To see the games: cia audit run {job.folder.path}")


@contextmanager
def recorded(job: Job, display: Display) -> Iterator[Run]:
    """The job's run, with its folder locked and W&B listening."""
    team = job.team
    if not team.leads:
        if not is_run(path := team.agree(job.folder.path)) or path != job.folder.path:
            raise Mistake(f"Every process must have the same settings, and be able to read {path}.")
        yield Run(job.folder, display, team=team)
        return
    job.folder.check()
    introduce(job, display)
    with job.folder.open() as folder, tracked(job.wandb, folder, display, job.sweep) as tracker:
        team.agree(folder.path)
        record_origin(folder.path, job.parent, reward_card(job) if job.command == "train" else None)
        if folder.summary.exists() and not folder.checkpoints.latest:
            display.note(f"Showing the result saved in {folder.path}")
        elif step := folder.checkpoints.step:
            display.note(f"Resuming {folder.path} after step {step}")
        run = Run(folder, display, tracker.log, job.run.checkpoint_seconds, team)
        with timed(run.phases):
            yield run
        tracker.summarise(summary := read_json(folder.summary))
    if not job.sweep:
        display.console.print()
        display.fact("Time", time_line(summary))
    display.fact("Files", str(folder.path))
    display.fact("W&B", tracker.where)
