"""`cia score`"""

import json
from pathlib import Path

from rich.console import Console

from cia.config.job import Job
from cia.engines.base import Engine
from cia.games import read_games
from cia.mistakes import Mistake
from cia.runs.display import Display
from cia.score import score


def main(file: Path, job: Job) -> list[str]:
    """A JSON line for each game."""

    def engine() -> Engine:
        from cia.commands.weights import job_engine

        if job.choices["belief"] != "own":
            raise Mistake(f"{file} lacks beliefs, and cia score can only compute belief=own.")
        display = Display(Console(stderr=True))  # standard output is for the JSON lines
        display.note(f"Computing beliefs with {job.model.name or job.choices['model']}")
        return job_engine(job, display)

    return list(map(json.dumps, score(read_games(file, job.env), job.env, job.reward, engine)))
