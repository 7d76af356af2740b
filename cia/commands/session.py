"""What the commands that write a run folder do before and after their recipe."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from cia.config.job import Job
from cia.runs.display import Display
from cia.runs.files import read_json
from cia.runs.folder import flatten
from cia.runs.run import Run
from cia.runs.tracking import tracked
from cia.tasks.files import some


def introduce(job: Job, display: Display) -> None:
    display.fact("Task", job.env.describe())
    for note in job.env.notes:
        display.fact("", note)
    display.fact("User", job.describe_user())
    if job.user.name == "facts" and (unknown := job.env.unknown_to_facts()):
        display.fact("", f"It can answer nothing about {some(unknown)}. user=llm can.")
    if job.user.name == "llm" and job.env.JUDGED:
        display.fact("Judge", job.judge.describe())
    if requests := _most_requests(job):
        cap = job.api.max_requests
        display.fact("API", f"at most {requests:,} requests, retries aside; the cap is {cap:,}")
    if not job.has_weights:
        display.fact("Policy", job.policy_name + (f" at {job.remote.url}" if job.remote else ""))
        return
    model = job.model
    source = f" ({model.name})" if model.name else ""
    weights = f"LoRA rank {model.lora_rank}" if model.lora_rank else "full weights"
    display.fact(
        "Model", f"{job.choices['model']}{source}, {weights}, {model.dtype} on {model.device}"
    )


def _most_requests(job: Job) -> int:
    """Were every episode to use all its turns, and nothing to come from the cache."""
    env, user, trainer = job.env, job.user, job.trainer
    each_turn = bool(job.remote) + bool(user.url) * (1 + bool(env.YES_NO and user.reasoning_tokens))
    judgement = bool(env.JUDGED and job.judge.url) * (1 + bool(job.judge.reasoning_tokens))
    each_episode = env.turn_limit * each_turn + judgement * (1 if env.ONE_GUESS else env.turn_limit)
    evaluation = len(env.split(job.eval.split)[: job.eval.tasks]) * job.eval.samples
    training = trainer.steps * trainer.tasks * trainer.samples
    return each_episode * {"eval": evaluation, "train": training + 2 * evaluation}.get(
        job.stands_for, 0
    )


def about(job: Job) -> dict[str, Any]:
    """What a summary says of how it was measured."""
    said: dict[str, Any] = {
        "split": job.eval.split,
        "user": job.user.name,
        "held_out": job.env.holds_out,
    }
    if job.user.name == "llm":
        said |= {"user_model": job.user.model} | (
            {"judge": job.judge.model} if job.env.JUDGED else {}
        )
    return said


def split_name(job: Job) -> str:
    return job.eval.split if job.env.holds_out else "training"


@contextmanager
def recorded(job: Job, display: Display) -> Iterator[Run]:
    """The job's run, with its folder locked and W&B listening."""
    job.folder.check()
    introduce(job, display)
    with job.folder.open() as folder, tracked(job.wandb, folder) as tracker:
        if folder.summary.exists() and not folder.checkpoints.latest:
            display.note(f"Showing the result saved in {folder.path}")
        elif step := folder.checkpoints.step:
            display.note(f"Resuming {folder.path} after step {step}")

        def log(line: dict[str, Any]) -> None:
            tracker.log(line, step=line["step"], commit=True)

        yield Run(folder, display, log, job.run.checkpoint_seconds)
        tracker.summary.update(flatten(read_json(folder.summary)))
        where = "disabled" if tracker.disabled else "offline" if tracker.offline else tracker.url
    display.console.print()
    display.fact("Files", str(folder.path))
    display.fact("W&B", str(where))
