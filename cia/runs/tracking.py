"""W&B: online where the user is logged in and offline otherwise, and never with a prompt."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from cia.mistakes import Mistake
from cia.runs.folder import RunFolder

if TYPE_CHECKING:
    import wandb


@dataclass(frozen=True)
class WandbSettings:
    mode: Literal["auto", "online", "offline", "disabled"] = "auto"
    project: str = "cia"
    entity: str | None = None


@contextmanager
def tracked(settings: WandbSettings, folder: RunFolder) -> Iterator["wandb.Run"]:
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
