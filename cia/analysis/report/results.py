"""What a report knows of one run, or of one file of games. It runs none of a run's code."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
from pydantic import BaseModel, ValidationError

from cia.analysis.report.settings import seed_of, settings_of
from cia.mistakes import Mistake
from cia.runs.files import read_json, read_lines
from cia.runs.folder import evaluation_file, game_files, is_run, saved_config
from cia.runs.origin import RewardCard, origin_of
from cia.runs.sweep import Sweep
from cia.seeds import digest

EVALUATED = ("train", "eval")  # the commands whose runs end with an evaluation
_ABOUT = ("split", "user", "user_model", "judge", "held_out", "search", "reads_secret", "findings")


class Header(BaseModel):
    """The few fields of a saved game that are read from every one."""

    task: str
    stop: str
    won: bool
    scores: dict[str, float] | None = None
    flags: dict[str, list[int]] | None = None

    @property
    def success(self) -> float:
        """An evaluation plays on past a lenient win, which only its flag then tells of."""
        won = self.won or "lenient_win" in (self.flags or ())
        return fmean(self.scores.values()) if self.scores else float(won)

    @property
    def outcome(self) -> str:
        graded = {0.0: "lost", 1.0: "won"}.get(self.success, "partial")
        return "error" if self.stop == "error" else graded


Saved = tuple[Header, bytes]  # and the whole game, as JSON


@dataclass(frozen=True)
class Result:
    path: Path
    settings: dict[str, Any]  # all that shaped it but the seed
    seed: int
    summary: dict[str, Any]  # of its last evaluation
    rates: dict[str, float]  # success by task; NaN where every episode was an error
    parts: dict[str, Callable[[], Iterator[Saved]]]  # its games, by the file that has them
    before: dict[str, Any] | None = None
    steps: list[dict[str, float]] = field(default_factory=list)
    fitting: tuple[int, float] = (0, 0.0)  # the episodes and seconds that reward models took
    card: RewardCard | None = None
    code: str | None = None


def runs_under(path: Path) -> list[Path]:
    """A run, a sweep's runs, or those that have an evaluation anywhere in a folder."""
    if is_run(path):
        if (command := saved_config(path).get("command")) not in EVALUATED:
            raise Mistake(f"{path} is a run of cia {command}. Report on cia eval or cia train.")
        return [path]
    if (sweep := Sweep(path)).exists:
        found = [job.folder for job in sweep.jobs() if job.folder]
    else:
        found = []
        for folder, inside, _ in os.walk(path):
            found += [Path(folder)] * is_run(Path(folder))
            inside[:] = [] if is_run(Path(folder)) else sorted(inside)
    if not (runs := [run for run in found if saved_config(run).get("command") in EVALUATED]):
        raise Mistake(f"{path} holds no run of cia train or cia eval.")
    return runs


def read_run(path: Path) -> Result:
    config, origin = saved_config(path), origin_of(path)
    try:
        whole = read_json(path / "summary.json")
        summary = whole.get("after", whole) | {key: whole[key] for key in _ABOUT if key in whole}
        summary.setdefault("findings", {})
        rates = rates_of(saved_games(evaluation_file(path)))
        fits = [read_json(each) for each in path.glob("fitted/*/summary.json")]
        return Result(
            path,
            settings_of(config, origin["parents"]) | {"tasks": digest(sorted(rates))[:6]},
            seed_of(config, origin["parents"]),
            summary,
            rates,
            {file.stem: partial(saved_games, file) for file in game_files(path)},
            whole.get("before"),
            read_lines(path / "metrics.jsonl"),
            (max((x["episodes"] for x in fits), default=0), sum(x["seconds"] for x in fits)),
            origin["reward_card"],
            read_json(path / "versions.json")["cia"]["source"],
        )
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise Mistake(f"{path} is not a whole run folder: {error!r}") from None


def saved_games(file: Path) -> Iterator[Saved]:
    with file.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            try:
                if not line.isspace():
                    yield Header.model_validate_json(line), line
            except ValidationError as error:
                cause = error.errors()[0]
                where = "".join(f"{key}: " for key in cause["loc"])
                raise Mistake(f"{file}, line {number}, is damaged: {where}{cause['msg']}") from None


def rates_of(games: Iterator[Saved]) -> dict[str, float]:
    successes = defaultdict[str, list[float]](list)
    for game, _ in games:
        successes[game.task] += [game.success] * (game.stop != "error")
    return {task: fmean(each) if each else np.nan for task, each in successes.items()}
