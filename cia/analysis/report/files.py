"""A plain file of games as a result. The environment's rules supply what the file leaves out."""

import json
from collections import defaultdict
from pathlib import Path

from cia.analysis.audit import findings
from cia.analysis.report.results import Header, Result, Saved, rates_of
from cia.envs.base import Env
from cia.episode import Episode
from cia.evaluate import summary_of
from cia.games import as_saved, read_games, read_records
from cia.mistakes import Mistake
from cia.seeds import digest

_PAID = ("rewards", "channels", "advantages")


def read_file(path: Path, name: str, env: Env, env_name: str) -> Result:
    episodes = read_games(path, env)
    if all(episode.error for episode in episodes):
        raise Mistake(f"Every game in {path} ended in an error.")
    groups = defaultdict[str, list[Episode]](list)
    saved: list[Saved] = []
    for episode, record in zip(episodes, read_records(path), strict=True):
        groups[episode.task.id].append(episode)
        game = {key: record.get(key) for key in _PAID} | as_saved(episode, env)
        saved.append((Header.model_validate(game), json.dumps(game).encode()))
    summary = summary_of(list(groups.values()), env)
    summary["findings"] = findings([], summary["audit"])
    summary["reads_secret"] = any(episode.peeked for episode in episodes)
    settings = {"file": name, "env": env_name, "env.max_turns": env.max_turns}
    settings["tasks"] = digest(sorted(groups))[:6]
    return Result(path, settings, 0, summary, rates_of(iter(saved)), {"file": saved.__iter__})
