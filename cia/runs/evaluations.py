"""A run's saved evaluations. A long one is saved in portions, so that it too can be resumed."""

import shutil
from itertools import groupby
from pathlib import Path

from cia.envs.base import Env
from cia.episode import Group
from cia.games import as_saved, read_games
from cia.mistakes import Mistake
from cia.phases import phase
from cia.runs.files import PARTIAL, json_lines, write_text
from cia.team import Team


class SavedEvaluation:
    """`groups` are those that are played so far."""

    def __init__(self, path: Path, env: Env, team: Team) -> None:
        self.path, self._env, self._team = path, env, team
        self._portions = path.with_suffix(PARTIAL)
        self.finished: bool = team.agree(path.exists())
        files = team.agree([path] if self.finished else sorted(self._portions.glob("*.jsonl")))
        games = (game for file in files for game in read_games(file, env))
        self.groups = [list(group) for _, group in groupby(games, lambda game: game.task.id)]
        team.wait()
        if self.finished and team.leads:
            shutil.rmtree(self._portions, ignore_errors=True)

    def expect(self, tasks: list[str], samples: int) -> None:
        """Refuse files that were cut off, even at the end of a line."""
        found = [(group[0].task.id, len(group)) for group in self.groups]
        if found != [(task, samples) for task in tasks[: None if self.finished else len(found)]]:
            path = self.path if self.finished else self._portions
            replay = ", or remove it to have them played again" * (path.name != "before.jsonl")
            raise Mistake(f"{path} lacks some of its games. Copy it again{replay}.")

    @phase("saving")
    def add(self, portion: list[Group], last: bool) -> None:
        if self._team.leads:
            text = json_lines(as_saved(each, self._env) for group in portion for each in group)
            if last:
                earlier = sorted(self._portions.glob("*.jsonl"))
                write_text(self.path, "".join(f.read_text("utf-8") for f in earlier) + text)
                shutil.rmtree(self._portions, ignore_errors=True)
            else:
                write_text(self._portions / f"{len(self.groups):07d}.jsonl", text)
        self.groups, self.finished = self.groups + portion, last
