"""A person's verdicts on a sample of turns, and how far the rewards agree with them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np

from cia.analysis.intervals import concordance
from cia.envs.base import Env
from cia.episode import LABELS, Episode
from cia.game_record import by_turn
from cia.games import as_game, read_games, read_records
from cia.mistakes import Mistake
from cia.runs.files import json_lines, write_text
from cia.runs.folder import game_files
from cia.seeds import digest, stream

_FILES = 12  # of a training's steps that one sitting draws from


@dataclass(frozen=True)
class Case:
    episode: Episode
    record: dict[str, Any]  # with what it was paid, which the person is not shown
    turn: int


class Review:
    """The verdicts are kept as games with `labels`, which is what `cia fit` reads."""

    def __init__(self, file: Path, env: Env) -> None:
        self._file, self._env = file, env
        saved = self._read(file) if file.exists() else []
        self._games = {_identity(game): (game, record) for game, record in saved}
        if len(self._games) < len(saved) or not all(_judged(game) for game, _ in saved):
            raise Mistake(
                f"{file} holds games that are not from a review. Set --out to a new file."
            )

    def cases(self, source: Path) -> Iterator[Case]:
        """Turns with no verdict yet. Of a training only its steps', which a fit may learn from."""
        files, rng = game_files(source), stream("review", len(self._games))
        files = [file for file in files if file.name.startswith("step-")] or files
        piles = []
        for file in (files[at] for at in rng.permutation(len(files))[:_FILES]):
            games = self._read(file)
            pile = [
                Case(game, record, at) for game, record in games for at in range(len(game.turns))
            ]
            piles.append([pile[at] for at in rng.permutation(len(pile))])
        dealt = (case for cases in zip_longest(*piles) for case in cases if case)
        return (case for case in dealt if not self._is_judged(case))

    def record(self, case: Case, helped: bool) -> None:
        game, _ = self._games.setdefault(_identity(case.episode), (case.episode, case.record))
        game.marks.setdefault(LABELS, np.full(len(game.turns), np.nan))[case.turn] = helped
        write_text(self._file, json_lines(kept | as_game(g) for g, kept in self._games.values()))

    @property
    def verdicts(self) -> int:
        return sum(len(_judged(game)) for game, _ in self._games.values())

    def agreement(self) -> dict[str, tuple[float, float, float]]:
        """For each signal, its `concordance` with the verdicts, once those are of both kinds."""
        values = defaultdict[str, tuple[list[float], list[float]]](lambda: ([], []))
        for game, record in self._games.values():
            signals = by_turn(record, len(game.turns))
            if game.beliefs:
                signals["rise in log-belief"] = np.diff(game.beliefs.log_p_secret).tolist()
            for name, signal in signals.items():
                for at, label in _judged(game).items():
                    values[name][label < 0.5].append(signal[at])
        return {
            name: concordance(np.array(helped), np.array(idle))
            for name, (helped, idle) in values.items()
            if helped and idle
        }

    def _is_judged(self, case: Case) -> bool:
        game, _ = self._games.get(_identity(case.episode), (case.episode, None))
        return case.turn in _judged(game)

    def _read(self, file: Path) -> list[tuple[Episode, dict[str, Any]]]:
        return list(zip(read_games(file, self._env), read_records(file), strict=True))


def _judged(game: Episode) -> dict[int, float]:
    return {at: float(x) for at, x in enumerate(game.marks.get(LABELS, [])) if not np.isnan(x)}


def _identity(game: Episode) -> str:
    return digest(game.task.id, game.exchanges)
