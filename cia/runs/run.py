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
from cia.games import as_game, read_games
from cia.runs.display import Display
from cia.runs.files import json_lines, sync, write_json, write_text
from cia.runs.folder import RunFolder


@dataclass(frozen=True)
class Step:
    figures: dict[str, float]
    games: list[dict[str, Any]] = field(default_factory=list)


class Stateful(Protocol):
    def save(self, folder: Path) -> None: ...

    def restore(self, folder: Path) -> None: ...


class Run:
    """Every random stream is derived from the step's number, so a checkpoint needs none of them."""

    def __init__(
        self,
        folder: RunFolder,
        display: Display,
        log: Callable[[dict[str, float]], None] = lambda line: None,
        checkpoint_seconds: float = 30,
    ) -> None:
        self._folder, self._display, self._log = folder, display, log
        self._checkpoint_seconds = checkpoint_seconds
        self._started = monotonic() - folder.checkpoints.seconds

    @property
    def seconds(self) -> float:
        return monotonic() - self._started

    def steps(
        self,
        title: str,
        total: int,
        take: Callable[[int], Step],
        state: Stateful,
        shown: str = "success",
    ) -> None:
        """Take the steps after the latest checkpoint. `shown` is the figure to display."""
        folder = self._folder
        done = folder.checkpoints.step
        if folder.checkpoints.latest:
            state.restore(folder.checkpoints.latest)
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
                if number == total or monotonic() - saved_at >= self._checkpoint_seconds:
                    sync(folder.metrics)
                    folder.checkpoints.save(number, self.seconds, state.save)
                    saved_at = monotonic()
                    # W&B can't take a line back, so it hears only of steps that won't be retaken.
                    for line in unsaved:
                        self._log(line)
                    unsaved.clear()

    def evaluation(self, name: str, env: Env, play: Callable[[], list[Group]]) -> list[Group]:
        """The saved episodes of this name, which are played first if there are none."""
        path = self._folder.episodes / f"{name}.jsonl"
        if path.exists():
            return [list(group) for _, group in groupby(read_games(path, env), lambda e: e.task.id)]
        groups = play()
        write_text(path, json_lines(as_game(episode) for group in groups for episode in group))
        return groups

    def finish(self, summary: dict[str, Any]) -> None:
        if not self._folder.summary.exists():
            write_json(self._folder.summary, summary | {"seconds": self.seconds})

    def _record(self, number: int, step: Step) -> dict[str, float]:
        if step.games:
            write_text(self._folder.episodes / f"step-{number:06d}.jsonl", json_lines(step.games))
        line = {"step": number} | step.figures
        with self._folder.metrics.open("a", encoding="utf-8") as file:
            file.write(json_lines([line]))
        return line

    def _forget_after(self, step: int) -> None:
        metrics = self._folder.metrics
        lines = metrics.read_text(encoding="utf-8").splitlines(True) if metrics.exists() else []
        write_text(metrics, "".join(lines[:step]))
        for path in self._folder.episodes.glob("step-*.jsonl"):
            if int(path.stem.removeprefix("step-")) > step:
                path.unlink()
