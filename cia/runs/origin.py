"""Where a run's policy came from. A run keeps its own copy, since its parent may move or go."""

from pathlib import Path
from typing import Any, TypedDict

from cia.runs.files import read_json, write_json
from cia.runs.folder import saved_config

_FILE = "origin.json"


class RewardCard(TypedDict):
    """Exactly what was optimised. Each part gives text by its label."""

    formulas: dict[str, str]
    facts: dict[str, str]
    texts: dict[str, str]  # rubrics and code, in full


class Origin(TypedDict):
    parents: list[dict[str, Any]]  # the configs of the runs that it started from, nearest first
    reward_card: RewardCard | None  # of the latest that took RL steps, be it this one


def origin_of(run: Path) -> Origin:
    origin: Origin = {"parents": [], "reward_card": None}
    return origin | read_json(run / _FILE) if (run / _FILE).exists() else origin


def record_origin(run: Path, parent: Path | None, card: RewardCard | None) -> None:
    origin: Origin = {"parents": [], "reward_card": card}
    if parent:
        older = origin_of(parent)
        origin["parents"] = [saved_config(parent), *older["parents"]]
        origin["reward_card"] = card or older["reward_card"]
    write_json(run / _FILE, origin)
