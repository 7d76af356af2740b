"""A sweep's folder, where each job says what became of it, whichever machine it ran on."""

import os
import re
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from cia.runs.files import read_json, write_json
from cia.seeds import digest

_JOBS = "sweep-jobs"


@dataclass(frozen=True)
class SweptJob:
    settings: str  # those that the sweep varies
    folder: Path | None
    error: str | None


@dataclass(frozen=True)
class Sweep:
    path: Path

    @classmethod
    def of(cls, command: str, arguments: list[str]) -> Self:
        """Named by its command line, so it is the same sweep when it is run again."""
        return cls(Path("outputs", "sweeps", f"{command}-{digest(sorted(arguments))[:6]}"))

    @property
    def exists(self) -> bool:
        return (self.path / _JOBS).is_dir()

    def forget(self) -> None:
        shutil.rmtree(self.path / _JOBS, ignore_errors=True)

    def record(self, number: int, job: SweptJob) -> None:
        folder = job.folder and os.path.relpath(job.folder.resolve(), self.path.resolve())
        (self.path / _JOBS).mkdir(parents=True, exist_ok=True)
        write_json(self.path / _JOBS / f"{number:05d}.json", vars(job) | {"folder": folder})

    def jobs(self) -> list[SweptJob]:
        saved = map(read_json, sorted((self.path / _JOBS).glob("*.json")))
        return [
            SweptJob(each["settings"], each["folder"] and self.path / each["folder"], each["error"])
            for each in saved
        ]


def job_name(swept: Mapping[str, str], bare: tuple[str, ...]) -> str:
    """From the values that the sweep varies. Those of the `bare` keys speak for themselves."""
    keys = [key for key in bare if key in swept] + sorted(swept.keys() - {*bare})
    words = [("" if key in bare else key.rpartition(".")[2]) + swept[key] for key in keys]
    plain = [re.sub(r"[^a-z0-9_.]+", "_", word.lower())[-40:].lstrip(".") or "_" for word in words]
    return "-".join(plain + [digest(words)[:6]] * (plain != words)) or "job"
