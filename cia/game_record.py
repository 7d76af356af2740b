"""One game's JSON as an episode, with a message for whatever is wrong in it."""

from dataclasses import replace
from typing import Any

import numpy as np

from cia.envs.base import Env
from cia.envs.game import Referee
from cia.envs.world import with_asides
from cia.episode import (
    LABELS,
    Beliefs,
    Episode,
    Floats,
    Message,
    PerTurn,
    Ruling,
    Speech,
    Stop,
    Turn,
)
from cia.mistakes import Mistake, nearest
from cia.tasks.formats import (
    MAX_TEXT,
    folded,
    trimmed,
)

_ROLES = ("system", "user", "assistant")


def as_episode(record: object, env: Env) -> Episode:
    game = fields_of(record, "a game")
    secret = game.get("secret")
    if not isinstance(secret, str) or not trimmed(secret) or len(secret) > MAX_TEXT:
        raise Mistake(f'a game needs a "secret", as text of up to {MAX_TEXT:,} characters.')
    task = env.task(str(game.get("task", trimmed(secret))), trimmed(secret))
    if game.get("error"):
        return Episode(task, env.briefing(task), stop="error", error=str(game["error"]))
    briefing, exchanges = _conversation(game.get("messages"))
    if not briefing or briefing[-1]["role"] == "system":
        default = env.briefing(task)
        briefing += [m for m in default if m["role"] != "system"] if briefing else default

    referee = Referee(env, task)
    cut = _turn_set(game, "invalid_turns", [False] * len(exchanges))  # whatever their words
    turns = [
        Turn(Speech(said), referee(Speech(said, cut=at in cut)), reply)
        for at, (said, reply) in enumerate(exchanges)
    ]
    invalid = _turn_set(game, "invalid_turns", [turn.ruling.invalid for turn in turns])
    repeated = _turn_set(game, "repeated_turns", [turn.ruling.repeated for turn in turns])
    leaked, doubted = (
        _turn_set(game, key, [False] * len(turns)) for key in ("leaked_turns", "doubted_turns")
    )
    log_beliefs = _log_beliefs(game, len(turns))
    marks = _marks(game, len(turns))
    if (won := game.get("won")) is None:  # then the rules decide, up to where the game ends
        ends = (at + 1 for at, turn in enumerate(turns) if turn.ruling.won or turn.ruling.ends)
        turns = turns[: next(ends, None)]
        won = turns[-1].ruling.won
    elif won not in (True, False):
        raise Mistake(f'"won" must be true or false, not {won!r}.')
    end = game.get("stop", "ended" if turns[-1].ruling.ends else None)
    stop: Stop = "won" if won else end if end in ("ended", "out_of_context") else "out_of_turns"
    for at, turn in enumerate(turns):
        wins = bool(won) and at == len(turns) - 1
        ruling = Ruling(wins, at in invalid, at in repeated, turn.ruling.name)
        turns[at] = replace(turn, ruling=ruling, leaked=at in leaked, doubted=at in doubted)
    beliefs = None if log_beliefs is None else Beliefs(log_beliefs[: len(turns) + 1], bool(won))
    moves = with_asides(referee.moves[: len(turns)])
    scores = _figures(game, "scores") or env.scores(task, moves)
    if scores and not game.get("scores") and not env.has_task(task):
        raise Mistake('a graded game needs "scores", or the "task" that it was played on.')
    conduct = _figures(game, "conduct") or env.conduct(task, moves)
    marks = {name: each[: len(turns)] for name, each in marks.items()}
    peeked = bool(game.get("reads_secret"))
    found = Episode(task, briefing, turns, stop, [], beliefs, marks, scores, conduct, peeked=peeked)
    channels = by_turn({"channels": game.get("channels")}, len(turns))
    if shaped := [each for name, each in channels.items() if name not in ("outcome", "penalty")]:
        found.shaping = np.sum(shaped, axis=0)
    return found


def _marks(game: dict[str, Any], turns: int) -> dict[str, PerTurn]:
    """With any labels among them."""
    marks = {}
    for name, values in fields_of(game.get("marks") or {}, '"marks"').items():
        if not (isinstance(values, list) and len(values) == turns and all(map(_finite, values))):
            raise Mistake(f'"marks" must list {turns} numbers for {name}: one for each turn.')
        marks[name] = np.array(values, dtype=np.float64)
    if (labels := game.get("labels")) is not None:
        labels = labels if isinstance(labels, list) else [labels] * turns
        usable = all(each is None or (_finite(each) and 0 <= each <= 1) for each in labels)
        if len(labels) != turns or not usable:
            raise Mistake(
                f'"labels" must be a number from 0 to 1, or list {turns} of them: one for each '
                "turn, with null for a turn that has none."
            )
        marks[LABELS] = np.array(labels, dtype=np.float64)
    return marks


def _finite(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) < 1e300


def _figures(game: dict[str, Any], key: str) -> dict[str, float]:
    figures = fields_of(game.get(key) or {}, f'"{key}"')
    if not all(map(_finite, figures.values())):
        raise Mistake(f'"{key}" must give a number for each name.')
    return figures


def fields_of(record: object, what: str) -> dict[str, Any]:
    if not isinstance(record, dict):
        raise Mistake(f"{what} must be a JSON object.")
    return {key.strip().lower(): value for key, value in record.items()}


def _conversation(records: object) -> tuple[list[Message], list[tuple[str, str]]]:
    """The messages before the agent first speaks, then each speech with its reply."""
    if not isinstance(records, list):
        raise Mistake('a game needs "messages", as a list.')
    messages: list[Message] = []
    for number, record in enumerate(records, 1):
        fields = fields_of(record, f"message {number}")
        role, content = folded(str(fields.get("role"))), fields.get("content")
        if role not in _ROLES:
            raise Mistake(f"message {number} has the role {role!r}. {nearest(role, _ROLES)}")
        if not isinstance(content, str) or len(content) > MAX_TEXT:
            raise Mistake(
                f'message {number} needs "content", as text of up to {MAX_TEXT:,} characters.'
            )
        messages.append({"role": role, "content": content})
    first = next((at for at, m in enumerate(messages) if m["role"] == "assistant"), None)
    if first is None:
        raise Mistake("the assistant never speaks.")
    for at in range(first, len(messages)):
        if messages[at]["role"] != (due := ("assistant", "user")[(at - first) % 2]):
            raise Mistake(f"message {at + 1} must be the {due}'s, since the two take turns.")
    texts = [message["content"] for message in messages[first:]]
    return messages[:first], list(zip(texts[::2], [*texts[1::2], ""], strict=False))


def _turn_set(game: dict[str, Any], key: str, ruled: list[bool]) -> set[int]:
    """The turns that the game lists, or else those that the rules mark."""
    if (listed := game.get(key)) is None:
        return {at for at, marked in enumerate(ruled) if marked}
    if not isinstance(listed, list) or any(at not in range(len(ruled)) for at in listed):
        raise Mistake(f'"{key}" must list turns from 0 to {len(ruled) - 1}.')
    return set(listed)


def _log_beliefs(game: dict[str, Any], turns: int) -> Floats | None:
    if (values := game.get("log_beliefs")) is None:
        return None
    if not isinstance(values, list) or len(values) != turns + 1:
        raise Mistake(
            f'"log_beliefs" must list {turns + 1} numbers: one before the first turn, and one '
            "after each turn."
        )
    if not all(_finite(value) and value <= 1e-6 for value in values):
        raise Mistake('"log_beliefs" must be log-probabilities: finite, and at most 0.')
    return np.array(values, dtype=np.float64)


def by_turn(game: dict[str, Any], turns: int) -> dict[str, list[float]]:
    """A saved game's channels, reward and advantage: those that have a number for each turn."""
    channels = game["channels"] if isinstance(game.get("channels"), dict) else {}
    series = {name: [x] * turns if _finite(x) else x for name, x in channels.items()}
    series |= {"reward": game.get("rewards"), "advantage": game.get("advantages")}
    return {
        name: each
        for name, each in series.items()
        if isinstance(each, list) and len(each) == turns and all(map(_finite, each))
    }
