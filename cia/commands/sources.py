"""The environment that saved games were played in."""

from pathlib import Path

from cia.config.job import Job
from cia.config.launch import Launch, launch
from cia.mistakes import Mistake, nearest


def job_for(games: Path, overrides: list[str], own: Path | None) -> Job:
    """A run's games bring its settings. For any other file they are the defaults."""
    must_exist(games)
    jobs: list[Job] = []
    launch(Launch("read", overrides, own=own, source=games), jobs.append, uses_model=False)
    return jobs[0]


def must_exist(path: Path) -> None:
    if not path.exists():
        beside = map(str, path.parent.glob("*"))
        raise Mistake(f"There is no file or folder {path}. {nearest(str(path), beside)}")
