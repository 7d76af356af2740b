"""W&B: online where the user is logged in and offline otherwise, and never with a prompt."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from cia.mistakes import Mistake
from cia.runs.folder import RunFolder, flatten

if TYPE_CHECKING:
    import wandb


@dataclass(frozen=True)
class WandbSettings:
    mode: Literal["auto", "online", "offline", "disabled"] = "auto"
    project: str = "cia"
    entity: str | None = None


@contextmanager
def tracked(
    settings: WandbSettings, folder: RunFolder, group: str | None = None
) -> Iterator["wandb.Run"]:
    """The folder's W&B run. Resuming the folder resumes it."""
    os.environ.setdefault("WANDB_ERROR_REPORTING", "false")
    os.environ.setdefault("WANDB_SILENT", "true")
    import wandb

    mode = settings.mode
    try:
        if mode == "auto" and (asked := wandb.setup().settings.mode) in ("offline", "disabled"):
            mode = "offline" if asked == "offline" else "disabled"  # WANDB_MODE, `wandb offline`
        elif mode in ("auto", "online"):
            logged_in = wandb.login(prompt=False, verify=False)
            if mode == "online" and not logged_in:
                raise Mistake("wandb.mode=online needs a login. Run `wandb login` first.")
            mode = "online" if logged_in else "offline"
        run = wandb.init(
            mode=mode,
            project=settings.project,
            entity=settings.entity,
            id=folder.id,
            resume="allow" if mode == "online" else None,
            group=group,
            job_type=folder.config["command"],
            name=folder.path.name,
            dir=folder.path.resolve(),  # its service keeps the working folder that it started in
            config=folder.config,
            settings=wandb.Settings(console="off"),  # the terminal shows a transcript
        )
    except wandb.Error as error:
        raise Mistake(f"W&B can't start: {error}\nSet wandb.mode=offline to do without.") from None
    try:
        yield run
    except BaseException:
        run.finish(exit_code=1)
        raise
    run.finish()


def log_summary(run: "wandb.Run", summary: dict[str, Any]) -> None:
    """Tables go into the summary, since logging them would use up a step of an extended run."""
    import wandb

    run.summary.update(flatten(summary))
    parts: dict[str, Any] = {name: summary[name] for name in ("before", "after") if name in summary}
    parts = parts or ({"eval": summary} if "pass_at" in summary else {})
    if run.disabled or not parts:
        return
    figures = ("success", "turns", "turns_to_win", "invalid", "repeated", "errors")
    tables = {
        ("evaluations", *figures, "success_low", "success_high"): [
            [name, *map(part.get, figures), *part["success_ci"]] for name, part in parts.items()
        ],
        ("pass_at", "k", "success"): [
            [name, int(k), each]
            for name, part in parts.items()
            for k, each in part["pass_at"].items()
        ],
        ("by_turn", "turn", "success"): [
            [name, *each]
            for name, p in parts.items()
            for each in enumerate(p["success_by_turn"], 1)
        ],
    }
    for (name, *columns), rows in tables.items():
        run.summary[f"tables/{name}"] = wandb.Table(["evaluation", *columns], rows)
