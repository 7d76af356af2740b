"""Takes a recipe's steps, and records them so that the run can be resumed."""

import math
import os
import re
import shutil
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from time import monotonic
from typing import Any, Protocol

from cia.envs.base import Env
from cia.mistakes import Mistake
from cia.phases import phase, timed
from cia.runs.display import Display
from cia.runs.evaluations import SavedEvaluation
from cia.runs.files import append_text, json_lines, read_lines, sync, write_json, write_text
from cia.runs.folder import RunFolder
from cia.runs.signals import Stopped, held, received, stop_if_asked
from cia.team import ALONE, Team

_OF_A_STEP = re.compile(r"(?:step|after)-(\d+)\.")


@dataclass(frozen=True)
class Step:
    figures: dict[str, float]
    games: list[dict[str, Any]] = field(default_factory=list)
    validation: float | None = None  # success there, if the step measured it


class Stateful(Protocol):
    def snapshot(self) -> Callable[[Path], None]:
        """A function that writes the state to a folder."""

    def restore(self, folder: Path) -> None: ...


class Run:
    """Every random stream is derived from the step's number, so a checkpoint needs none of them."""

    def __init__(
        self,
        folder: RunFolder,
        display: Display,
        log: Callable[[dict[str, float]], None] = lambda line: None,
        checkpoint_seconds: float = 30,
        team: Team = ALONE,
    ) -> None:
        self._folder, self._display, self._log, self._team = folder, display, log, team
        self._checkpoint_seconds = checkpoint_seconds
        self._started = monotonic() - folder.checkpoints.seconds
        self.phases = defaultdict(float, folder.checkpoints.phases)  # for `timed` to add to

    @property
    def seconds(self) -> float:
        return monotonic() - self._started

    def note(self, words: str) -> None:
        self._display.note(words)

    def lines(self) -> list[dict[str, float]]:
        """The metrics of the steps so far."""
        return read_lines(self._folder.metrics)

    @property
    def done(self) -> int:
        """The steps that a checkpoint holds."""
        return self._folder.checkpoints.step

    def steps(
        self,
        title: str,
        total: int,
        take: Callable[[int], Step],
        state: Stateful,
        shown: str = "success",
    ) -> None:
        """Take the steps after the latest checkpoint. `shown` is the figure to display."""
        folder, team = self._folder, self._team
        done = folder.checkpoints.step
        if folder.checkpoints.latest:
            state.restore(folder.checkpoints.latest)
        best, _ = team.agree(folder.checkpoints.best) or (-math.inf, None)
        if team.leads:
            self._forget_after(done)
            if done < total:
                folder.summary.unlink(missing_ok=True)
        unsaved: list[dict[str, float]] = []
        recent: deque[float] = deque(maxlen=10)
        saved_at = monotonic()
        with held(), self._display.progress(title, total, done) as advance:
            for number in range(done + 1, total + 1):
                try:
                    with timed(defaultdict(float)) as seconds:
                        step = take(number)
                except Stopped as stop:  # unless forced, only where the step has changed nothing
                    if unsaved and not stop.forced:
                        self._checkpoint(number - 1, state, unsaved)
                    raise
                step.figures.update({f"seconds/{name}": each for name, each in seconds.items()})
                unsaved.append(self._record(number, step))
                recent.append(unsaved[-1][shown])
                advance(f"{shown} {fmean(recent):{'.0%' if shown == 'success' else '.3f'}}")
                due = number == total or monotonic() - saved_at >= self._checkpoint_seconds
                if step.validation is not None and step.validation >= best:
                    due, best = True, step.validation
                dues, signals = zip(*team.gather((due, received())), strict=True)
                if dues[0] or any(signals):
                    self._checkpoint(number, state, unsaved, step.validation)
                    saved_at, unsaved = monotonic(), []
                if any(signals):
                    raise Stopped(next(filter(None, signals)))
        stop_if_asked()  # during the last checkpoint

    def evaluation(self, name: str, env: Env) -> SavedEvaluation:
        saved = SavedEvaluation(self._folder.episodes / f"{name}.jsonl", env, self._team)
        if self._team.leads and not saved.finished:
            self._folder.summary.unlink(missing_ok=True)
        return saved

    def rate(self, validation: float) -> None:
        """Give the latest checkpoint its success on validation."""
        if self._team.leads:
            self._folder.checkpoints.rate(validation)

    def finish(self, summary: dict[str, Any]) -> None:
        if self._team.leads and not self._folder.summary.exists():
            times = {"seconds": self.seconds, "seconds_by_phase": dict(sorted(self.phases.items()))}
            write_json(self._folder.summary, summary | times)

    @phase("saving")
    def _record(self, number: int, step: Step) -> dict[str, float]:
        line = {"step": number} | step.figures
        if not self._team.leads:
            return line
        if step.games:
            write_text(self._folder.episodes / f"step-{number:06d}.jsonl", json_lines(step.games))
        append_text(self._folder.metrics, json_lines([line]))
        return line

    @phase("saving")
    def _checkpoint(
        self,
        number: int,
        state: Stateful,
        lines: list[dict[str, float]],
        validation: float | None = None,
    ) -> None:
        write = state.snapshot()
        if self._team.leads:
            sync(self._folder.metrics)
            sync(self._folder.episodes)
            self._folder.checkpoints.save(number, self.seconds, write, validation, self.phases)
            # W&B can't take a line back, so it hears only of steps that won't be retaken.
            for line in lines:
                self._log(line)

    def _forget_after(self, step: int) -> None:
        metrics = self._folder.metrics
        kept = metrics.read_bytes().split(b"\n")[:-1][:step] if metrics.exists() else []
        if len(kept) < step:
            raise Mistake(
                f"{metrics} is cut off after {len(kept)} of {step} steps. Copy it again, or start "
                "a new run from these weights with policy=."
            )
        write_text(metrics, "".join(line.decode(errors="replace") + "\n" for line in kept))
        self._folder.checkpoints.prune()
        for path in list(self._folder.episodes.iterdir()):
            if (made := _OF_A_STEP.match(path.name)) and int(made[1]) > step:
                (shutil.rmtree if path.is_dir() else os.unlink)(path)
