"""Takes a recipe's steps, and records them so that the run can be resumed."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from statistics import fmean
from time import monotonic
from typing import Any, Protocol

from cia.envs.base import Env
from cia.episode import Group
from cia.games import as_saved, read_games
from cia.runs.display import Display
from cia.runs.files import json_lines, read_lines, sync, write_json, write_text
from cia.runs.folder import RunFolder
from cia.team import ALONE, Team


@dataclass(frozen=True)
class Step:
    figures: dict[str, float]
    games: list[dict[str, Any]] = field(default_factory=list)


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

    @property
    def seconds(self) -> float:
        return monotonic() - self._started

    def note(self, words: str) -> None:
        self._display.note(words)

    def lines(self) -> list[dict[str, float]]:
        """The metrics of the steps so far."""
        return read_lines(self._folder.metrics)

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
        if team.leads:
            self._forget_after(done)
            if done < total:
                folder.summary.unlink(missing_ok=True)
        unsaved: list[dict[str, float]] = []
        recent: deque[float] = deque(maxlen=10)
        saved_at = monotonic()
        with self._display.progress(title, total, done) as advance:
            for number in range(done + 1, total + 1):
                unsaved.append(self._record(number, take(number)))
                recent.append(unsaved[-1][shown])
                advance(f"{shown} {fmean(recent):{'.0%' if shown == 'success' else '.3f'}}")
                due = number == total or monotonic() - saved_at >= self._checkpoint_seconds
                if team.agree(due):
                    self._checkpoint(number, state.snapshot(), unsaved)
                    saved_at, unsaved = monotonic(), []

    def evaluation(self, name: str, env: Env, play: Callable[[], list[Group]]) -> list[Group]:
        """The saved episodes of this name, which are played first if there are none."""
        path = self._folder.episodes / f"{name}.jsonl"
        if self._team.agree(path.exists()):
            return [list(group) for _, group in groupby(read_games(path, env), lambda e: e.task.id)]
        groups = play()
        if self._team.leads:
            write_text(path, json_lines(as_saved(each, env) for group in groups for each in group))
        return groups

    def finish(self, summary: dict[str, Any]) -> None:
        if self._team.leads and not self._folder.summary.exists():
            write_json(self._folder.summary, summary | {"seconds": self.seconds})

    def _record(self, number: int, step: Step) -> dict[str, float]:
        line = {"step": number} | step.figures
        if not self._team.leads:
            return line
        if step.games:
            write_text(self._folder.episodes / f"step-{number:06d}.jsonl", json_lines(step.games))
        with self._folder.metrics.open("a", encoding="utf-8") as file:
            file.write(json_lines([line]))
        return line

    def _checkpoint(
        self, number: int, write: Callable[[Path], None], lines: list[dict[str, float]]
    ) -> None:
        if self._team.leads:
            sync(self._folder.metrics)
            self._folder.checkpoints.save(number, self.seconds, write)
            # W&B can't take a line back, so it hears only of steps that won't be retaken.
            for line in lines:
                self._log(line)

    def _forget_after(self, step: int) -> None:
        metrics = self._folder.metrics
        lines = metrics.read_text(encoding="utf-8").splitlines(True) if metrics.exists() else []
        write_text(metrics, "".join(lines[:step]))
        for path in self._folder.episodes.glob("step-*.jsonl"):
            if int(path.stem.removeprefix("step-")) > step:
                path.unlink()
