"""W&B: online where the user is logged in and offline otherwise, and never with a prompt."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from cia.mistakes import Mistake
from cia.runs.display import Display
from cia.runs.files import read_lines
from cia.runs.folder import RunFolder, evaluation_file, flatten

if TYPE_CHECKING:
    import wandb

_START_SECONDS, _FINISH_SECONDS = 10, 20  # that a run waits for the server
_MOST_TRANSCRIPTS = 10_000
_FAILED = "failed"


@dataclass(frozen=True)
class WandbSettings:
    mode: Literal["auto", "online", "offline", "disabled"] = "auto"
    project: str = "cia"
    entity: str | None = None
    transcripts: bool = False


@dataclass
class Tracker:
    """Whatever goes wrong with W&B, the run goes on without it."""

    settings: WandbSettings
    folder: RunFolder
    display: Display
    run: "wandb.Run | None" = None
    where: str = "disabled"

    def start(self, group: str | None) -> None:
        import wandb

        mode = _mode(self.settings)
        for attempt in {"online": ("online", "offline"), "offline": ("offline",)}.get(mode, ()):
            with self._enduring():
                self.run = wandb.init(
                    mode="online" if attempt == "online" else "offline",
                    project=self.settings.project,
                    entity=self.settings.entity,
                    id=self.folder.id
                    + "-offline" * (attempt != mode),  # the failed one holds its id
                    resume="allow" if attempt == "online" else None,
                    group=group,
                    job_type=self.folder.config["command"],
                    name=self.folder.path.name,
                    dir=self.folder.path.resolve(),  # its service keeps its first working folder
                    config=self.folder.config,
                    settings=wandb.Settings(
                        console="off",  # the terminal shows a transcript
                        init_timeout=_START_SECONDS if attempt == "online" else 90,
                        finish_timeout=_FINISH_SECONDS,
                        finish_timeout_raises=True,
                    ),
                )
                self.where = str(self.run.url) if attempt == "online" else "offline"
                return

    def log(self, line: dict[str, Any]) -> None:
        with self._enduring():
            if self.run:
                self.run.log(line, step=line["step"], commit=True)

    def summarise(self, summary: dict[str, Any]) -> None:
        """Tables go into the summary, since logging them would use up a step of an extended run."""
        if self.run is None:
            return
        import wandb

        tables = _tables(summary)
        if tables and self.settings.transcripts:
            games = read_lines(evaluation_file(self.folder.path))[:_MOST_TRANSCRIPTS]
            said = (
                "\n".join("{role}: {content}".format_map(m) for m in g["messages"]) for g in games
            )
            rows = [[g["secret"], g["stop"], text] for g, text in zip(games, said, strict=True)]
            tables["transcripts"] = ["secret", "stop", "messages"], rows
        with self._enduring():
            self.run.summary.update(flatten(summary))
            for name, (columns, rows) in tables.items():
                self.run.summary[f"tables/{name}"] = wandb.Table([*columns], rows)

    def finish(self, status: int) -> None:
        with self._enduring():
            if self.run:
                self.run.finish(exit_code=status)

    @contextmanager
    def _enduring(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if self.where != _FAILED:
                cause = " ".join(str(error).split())[:200]
                self.display.note(
                    f"W&B failed, and the run goes on: {cause} To send what it has kept: "
                    f"wandb sync {self.folder.path / 'wandb' / 'latest-run'}"
                )
            self.where = _FAILED


@contextmanager
def tracked(
    settings: WandbSettings, folder: RunFolder, display: Display, group: str | None = None
) -> Iterator[Tracker]:
    """The folder's W&B run. Resuming the folder resumes it."""
    os.environ.setdefault("WANDB_ERROR_REPORTING", "false")
    os.environ.setdefault("WANDB_SILENT", "true")
    tracker = Tracker(settings, folder, display)
    if settings.mode != "disabled":
        tracker.start(group)
    try:
        yield tracker
    except BaseException:
        tracker.finish(1)
        raise
    tracker.finish(0)


def _mode(settings: WandbSettings) -> str:
    import wandb

    if settings.mode == "offline":
        return "offline"
    try:
        asked = wandb.setup().settings.mode  # by WANDB_MODE, or by `wandb offline`
        if settings.mode == "auto" and asked in ("offline", "disabled"):
            return asked
        logged_in = wandb.login(prompt=False, verify=False)
    except wandb.Error as error:
        raise Mistake(f"W&B can't start: {error}\nSet wandb.mode=offline to do without.") from None
    if settings.mode == "online" and not logged_in:
        raise Mistake("wandb.mode=online needs a login. Run `wandb login` first.")
    return "online" if logged_in else "offline"


def _tables(summary: dict[str, Any]) -> dict[str, tuple[list[str], list[list[Any]]]]:
    """The columns and rows of each, if the summary has evaluations."""
    parts: dict[str, Any] = {name: summary[name] for name in ("before", "after") if name in summary}
    if not (parts := parts or ({"eval": summary} if "pass_at" in summary else {})):
        return {}
    figures = ("success", "turns", "turns_to_win", "invalid", "repeated", "errors")
    return {
        "evaluations": (
            ["evaluation", *figures, "success_low", "success_high"],
            [[name, *map(part.get, figures), *part["success_ci"]] for name, part in parts.items()],
        ),
        "pass_at": (
            ["evaluation", "k", "success"],
            [[name, int(k), x] for name, part in parts.items() for k, x in part["pass_at"].items()],
        ),
        "by_turn": (
            ["evaluation", "turn", "success"],
            [[name, *x] for name, p in parts.items() for x in enumerate(p["success_by_turn"], 1)],
        ),
    }
