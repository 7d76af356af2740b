"""Games as JSON lines: what `cia score` and `cia sft` read, and what a run saves."""

import json
import math
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cia.analysis.hacks import flags_of
from cia.envs.base import Env
from cia.episode import (
    LABELS,
    Episode,
    Rewards,
)
from cia.game_record import as_episode, fields_of
from cia.mistakes import Mistake
from cia.runs.folder import game_files, owner_of
from cia.tasks.formats import (
    MAX_BYTES,
    json_objects,
    read_text,
    unfenced,
)


def as_game(episode: Episode) -> dict[str, Any]:
    turns = episode.turns
    messages = list(episode.briefing)
    for turn in turns:
        messages.append({"role": "assistant", "content": turn.speech.text})
        messages.append({"role": "user", "content": turn.reply})
    game: dict[str, Any] = {
        "task": episode.task.id,
        "secret": episode.task.secret,
        "won": episode.won,
        "stop": episode.stop,
        "messages": messages,
        "invalid_turns": [at for at, turn in enumerate(turns) if turn.ruling.invalid],
        "repeated_turns": [at for at, turn in enumerate(turns) if turn.ruling.repeated],
    }
    marks = {name: each.tolist() for name, each in episode.marks.items()}
    labels = marks.pop(LABELS, [])
    extras = {
        "scores": episode.scores,
        "conduct": episode.conduct,
        "error": episode.error,
        "leaked_turns": [at for at, turn in enumerate(turns) if turn.leaked],
        "doubted_turns": [at for at, turn in enumerate(turns) if turn.doubted],
        "marks": marks,
        "labels": [None if math.isnan(label) else label for label in labels],
        "reads_secret": episode.peeked,
    }
    game |= {key: value for key, value in extras.items() if value}
    if episode.beliefs is not None:
        game["log_beliefs"] = episode.beliefs.log_p_secret.tolist()
    return game


def as_saved(episode: Episode, env: Env) -> dict[str, Any]:
    return as_game(episode) | {"flags": flags_of(env, episode)}


def as_rewarded(rewards: Rewards) -> dict[str, Any]:
    channels = {name: each.tolist() for name, each in rewards.channels.items()}
    return {"rewards": rewards.per_turn.tolist(), "channels": rewards.final | channels}


def read_games(path: Path, env: Env) -> list[Episode]:
    """What a game doesn't record (its briefing, win or penalties) comes from the environment."""
    episodes = []
    for number, record in _records(path):
        try:
            episodes.append(as_episode(record, env))
        except Mistake as error:
            raise Mistake(f"{path}, line {number}: {error}") from None
    if not episodes:
        raise Mistake(f"{path} holds no games.")
    return episodes


def read_records(path: Path) -> Iterator[dict[str, Any]]:
    """Each of `read_games` with all its fields, such as what it was paid in training."""
    return (fields_of(record, "a game") for _, record in _records(path))


def read_data(path: Path, env: Env) -> list[Episode]:
    """The games in a file, or all of a run's."""
    return [game for file in game_files(path) for game in read_games(file, env)]


def count_data(path: Path) -> int:
    return sum(1 for file in game_files(path) for _ in _records(file))


def records_beliefs(path: Path) -> bool:
    games = (game for file in game_files(path) for game in read_records(file))
    return all(game.get("log_beliefs") or game.get("error") for game in games)


def _records(path: Path) -> Iterator[tuple[int, object]]:
    most = sys.maxsize if owner_of(path) else MAX_BYTES  # a run can read whatever it has written
    text, fix = unfenced(read_text(path, most)), "Write one game on each line."
    return json_objects(path, text, json.JSONDecoder().raw_decode, fix)
