"""A finished run of `cia fit`, as another job finds it."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from cia.mistakes import Mistake
from cia.runs.checkpoints import Checkpoints, refuse_damaged
from cia.runs.files import read_json
from cia.runs.folder import is_run, saved_config

# What a reward model's mark for a turn is: its score for the turn, the rise that the speech gives
# its forecast of the outcome, or its score for the whole episode.
Reads = Literal["turn", "progress", "episode"]


@dataclass(frozen=True)
class FittedRun:
    path: Path
    checkpoint: Path
    dtype: Literal["float32", "bfloat16"]
    env: str
    kind: str  # user_model, orm, prm or sotopia
    reads: Reads
    mask_name: bool


def is_fitted(name: str | Path) -> bool:
    path = Path(name).expanduser()
    return is_run(path) and saved_config(path).get("command") == "fit"


def fitted_run(name: str | Path, kinds: Collection[str]) -> FittedRun:
    path, kind = Path(name).expanduser().resolve(), min(kinds)
    how = f"cia fit {'belief' if kind == 'user_model' else 'reward'}={kind}"
    if not is_fitted(path):
        raise Mistake(f"{name} is not a fitted model. Give the folder that {how} writes.")
    checkpoint = Checkpoints(path / "checkpoints").latest
    if not (checkpoint and (path / "summary.json").exists()):
        raise Mistake(f"{name} is not fitted to the end. Run its cia fit again to finish it.")
    refuse_damaged(checkpoint)
    summary = read_json(path / "summary.json")
    if summary["kind"] not in kinds:
        raise Mistake(f"{name} holds a fitted {summary['kind']}. Give one from {how}.")
    config = saved_config(path)
    dtype, env = config["model"]["dtype"], config["choices"]["env"]
    reading = summary.get("reads", "turn"), summary.get("mask_name", False)
    return FittedRun(path, checkpoint, dtype, env, summary["kind"], *reading)
