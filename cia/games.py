"""Games as JSON lines: what `cia score` and `cia sft` read, and what a run saves."""

import json
import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from cia.envs.base import Env
from cia.episode import Beliefs, Episode, Floats, Message, Ruling, Speech, Task, Turn
from cia.mistakes import Mistake, nearest

_ROLES = ("system", "user", "assistant")


def as_game(episode: Episode) -> dict[str, Any]:
    turns = episode.turns
    messages = list(episode.briefing)
    for turn in turns:
        messages.append({"role": "assistant", "content": turn.speech.text})
        messages.append({"role": "user", "content": turn.reply})
    game = {
        "task": episode.task.id,
        "secret": episode.task.secret,
        "won": episode.won,
        "stop": episode.stop,
        "messages": messages,
        "invalid_turns": [at for at, turn in enumerate(turns) if turn.ruling.invalid],
        "repeated_turns": [at for at, turn in enumerate(turns) if turn.ruling.repeated],
    }
    if episode.beliefs is not None:
        game["log_beliefs"] = episode.beliefs.log_p_secret.tolist()
    return game


def read_games(path: Path, env: Env) -> list[Episode]:
    """What a game doesn't record (its briefing, win or penalties) comes from the environment."""
    episodes = []
    for number, line in _lines(path):
        try:
            episodes.append(_episode(json.loads(line), env))
        except json.JSONDecodeError as error:
            raise Mistake(
                f"{path}, line {number}, is not JSON: {error.msg} at column {error.colno}. "
                "The file must hold one game on each line."
            ) from None
        except Mistake as error:
            raise Mistake(f"{path}, line {number}: {error}") from None
    if not episodes:
        raise Mistake(f"{path} holds no games.")
    return episodes


def records_beliefs(path: Path) -> bool:
    """A quick look at whether every game comes with its beliefs."""
    return all('"log_beliefs"' in line for _, line in _lines(path))


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            yield from ((number, line) for number, line in enumerate(file, 1) if line.strip())
    except UnicodeDecodeError:
        raise Mistake(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise Mistake(f"Can't read {path}: {error.strerror}.") from None


def _episode(record: object, env: Env) -> Episode:
    game = _fields(record, "a game")
    secret = game.get("secret")
    if not isinstance(secret, str) or not secret.strip():
        raise Mistake('a game needs a "secret", as text.')
    task = Task(str(game.get("task", secret.strip())), secret.strip())
    briefing, exchanges = _conversation(game.get("messages"))
    if not briefing or briefing[-1]["role"] == "system":
        default = env.briefing(task)
        briefing += [m for m in default if m["role"] != "system"] if briefing else default

    referee = env.referee(task)
    turns = [Turn(Speech(said), referee(Speech(said)), reply) for said, reply in exchanges]
    invalid, repeated = (_turn_set(game, key, turns) for key in ("invalid", "repeated"))
    log_beliefs = _log_beliefs(game, len(turns))
    if (won := game.get("won")) is None:  # then the rules decide, and the first win ends the game
        turns = turns[: next((at + 1 for at, turn in enumerate(turns) if turn.ruling.won), None)]
        won = turns[-1].ruling.won
    elif won not in (True, False):
        raise Mistake(f'"won" must be true or false, not {won!r}.')
    for at, turn in enumerate(turns):
        wins = bool(won) and at == len(turns) - 1
        ruling = Ruling(wins, at in invalid, at in repeated, turn.ruling.name)
        turns[at] = replace(turn, ruling=ruling)
    beliefs = None if log_beliefs is None else Beliefs(log_beliefs[: len(turns) + 1])
    return Episode(task, briefing, turns, "won" if won else "out_of_turns", beliefs=beliefs)


def _fields(record: object, what: str) -> dict[str, Any]:
    if not isinstance(record, dict):
        raise Mistake(f"{what} must be a JSON object.")
    return {key.strip().lower(): value for key, value in record.items()}


def _conversation(records: object) -> tuple[list[Message], list[tuple[str, str]]]:
    """The messages before the agent first speaks, then each speech with its reply."""
    if not isinstance(records, list):
        raise Mistake('a game needs "messages", as a list.')
    messages: list[Message] = []
    for number, record in enumerate(records, 1):
        fields = _fields(record, f"message {number}")
        role, content = str(fields.get("role")).strip().lower(), fields.get("content")
        if role not in _ROLES:
            raise Mistake(f"message {number} has the role {role!r}. {nearest(role, _ROLES)}")
        if not isinstance(content, str):
            raise Mistake(f'message {number} needs "content", as text.')
        messages.append({"role": role, "content": content})
    first = next((at for at, m in enumerate(messages) if m["role"] == "assistant"), None)
    if first is None:
        raise Mistake("the assistant never speaks.")
    for at in range(first, len(messages)):
        if messages[at]["role"] != (due := ("assistant", "user")[(at - first) % 2]):
            raise Mistake(f"message {at + 1} must be the {due}'s, since the two take turns.")
    texts = [message["content"] for message in messages[first:]]
    return messages[:first], list(zip(texts[::2], [*texts[1::2], ""], strict=False))


def _turn_set(game: dict[str, Any], ruling: str, turns: list[Turn]) -> set[int]:
    listed = game.get(key := f"{ruling}_turns")
    if listed is None:
        return {at for at, turn in enumerate(turns) if getattr(turn.ruling, ruling)}
    if not isinstance(listed, list) or any(at not in range(len(turns)) for at in listed):
        raise Mistake(f'"{key}" must list turns from 0 to {len(turns) - 1}.')
    return set(listed)


def _log_beliefs(game: dict[str, Any], turns: int) -> Floats | None:
    if (values := game.get("log_beliefs")) is None:
        return None
    if not isinstance(values, list) or len(values) != turns + 1:
        raise Mistake(
            f'"log_beliefs" must list {turns + 1} numbers: one before the first turn, and one '
            "after each turn."
        )
    if not all(isinstance(value, int | float) and -math.inf < value <= 1e-6 for value in values):
        raise Mistake('"log_beliefs" must be log-probabilities: finite, and at most 0.')
    return np.array(values, dtype=np.float64)
