"""The tasks that a run's weights have trained on, which no later evaluation may call held out."""

from collections.abc import Iterable
from pathlib import Path

from cia.episode import Task
from cia.runs.files import read_json, write_json

_FILE = "trained_on.json"


def trained_on(run: Path | None) -> dict[str, list[Task]]:
    """By environment."""
    saved = read_json(run / _FILE) if run and (run / _FILE).exists() else {}
    return {env: [Task(*pair) for pair in pairs] for env, pairs in saved.items()}


def record_training(run: Path, parent: Path | None, env: str, tasks: Iterable[Task]) -> None:
    """`parent` is the run that its weights started from."""
    trained = trained_on(parent)
    trained[env] = [*trained.get(env, []), *tasks]
    pairs = {name: sorted({(t.id, t.secret) for t in each}) for name, each in trained.items()}
    write_json(run / _FILE, pairs)
