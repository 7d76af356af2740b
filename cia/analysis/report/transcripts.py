"""The games that fit on the page: some of every stage, outcome and audit flag of each run."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from jinja2.utils import htmlsafe_json_dumps

from cia.analysis.report.results import Header, Result
from cia.game_record import by_turn
from cia.mistakes import Mistake
from cia.seeds import stream

_STAGES = 6  # that a training's steps are divided into
_MOST_CHARACTERS = 2000  # of one message
_Game = tuple[str, int, bytes]  # its part, its place there, and its JSON


@dataclass(frozen=True)
class Sample:
    games: list[str]  # each as JSON that may stand inside a page
    total: int
    flagged: Counter[str]


def sample(result: Result, run: int, room: int) -> Sample:
    """Up to `room` bytes of games. Each kind is drawn evenly, in one pass and bounded memory."""
    kinds = defaultdict[tuple[object, ...], list[_Game]](list)
    seen, flagged, rng = Counter[object](), Counter[str](), stream("sample")
    steps = [part for part in result.parts if part.startswith("step-")]
    stages = {part: at * _STAGES // len(steps) for at, part in enumerate(steps)}
    most = max(room // 1000, 1)  # of one kind, since few games are smaller than that
    for part, games in result.parts.items():
        for place, (header, line) in enumerate(games()):
            flags = tuple(header.flags or ())
            flagged.update(flags)
            kind = (not flags, stages.get(part, part), header.outcome, flags[:1])
            seen[kind] += 1
            if len(kinds[kind]) < most:
                kinds[kind].append((part, place, line))
            elif (slot := int(rng.random() * seen[kind])) < most:
                kinds[kind][slot] = (part, place, line)
    piles = [kinds[kind] for kind in sorted(kinds, key=str)]
    shuffled = ([pile[at] for at in rng.permutation(len(pile))] for pile in piles)
    dealt = (game for games in zip_longest(*shuffled) for game in games if game)
    return Sample(list(_fitting(dealt, result, run, room)), seen.total(), flagged)


def _fitting(games: Iterator[_Game], result: Result, run: int, room: int) -> Iterator[str]:
    for part, place, line in games:
        try:
            shown = _shown(line) | {"run": run, "number": place + 1} | _stage(part)
        except (KeyError, TypeError, ValueError) as error:
            raise Mistake(
                f"{result.path}: game {place + 1} of {part} is damaged: {error!r}"
            ) from None
        text = htmlsafe_json_dumps(shown, separators=(",", ":"))
        if len(text) < room:
            room -= len(text) + 1
            yield text
        elif room < 20_000:
            return


def _stage(part: str) -> dict[str, Any]:
    name, _, step = part.partition("-")
    return {"part": name, "step": int(step) if step.isdecimal() else 0}


def _shown(line: bytes) -> dict[str, Any]:
    game, header = json.loads(line), Header.model_validate_json(line)
    roles = [message["role"] for message in game["messages"]]
    texts = [_clipped(message["content"]) for message in game["messages"]]
    first = roles.index("assistant") if "assistant" in roles else len(roles)
    turns = list(zip_longest(texts[first::2], texts[first + 1 :: 2], fillvalue=""))
    return {
        "secret": _clipped(game["secret"]),
        "outcome": header.outcome,
        "success": round(header.success, 3),
        "error": _clipped(game.get("error", "")),
        "briefing": texts[:first],
        "turns": turns,
        "beliefs": _rounded(game.get("log_beliefs", [])),
        "credit": {name: _rounded(each) for name, each in by_turn(game, len(turns)).items()},
        "flags": header.flags or {},
        "marked": {name: game.get(f"{name}_turns", []) for name in ("invalid", "repeated")},
    }


def _clipped(text: str) -> str:
    return text if len(text) <= _MOST_CHARACTERS else f"{text[:_MOST_CHARACTERS]}…"


def _rounded(values: list[float]) -> list[float | None]:
    return [round(each, 3) if math.isfinite(each) else None for each in values]
