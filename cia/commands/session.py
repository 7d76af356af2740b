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


def introduce(job: Job, display: Display) -> None:
    display.fact("Task", job.env.describe())
    display.fact("User", job.user.name)
    if job.script:
        display.fact("Policy", job.script)
        return
    model = job.model
    source = f" ({model.name})" if model.name else ""
    weights = f"LoRA rank {model.lora_rank}" if model.lora_rank else "full weights"
    display.fact(
        "Model", f"{job.choices['model']}{source}, {weights}, {model.dtype} on {model.device}"
    )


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
