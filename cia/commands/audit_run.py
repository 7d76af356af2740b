"""`cia audit run`"""

import json
from pathlib import Path

from rich.table import Column
from rich.text import Text

from cia.analysis.audit import ABOUT, EMPTY_REWARD
from cia.audit_run import Flagged, audit_run
from cia.envs.base import Env
from cia.runs.display import Display, as_text
from cia.runs.results import game_table, plain_table

_LISTED = 1000  # games for each check, as JSON


def main(games: Path, env: Env, show: int, as_json: bool) -> None:
    audit = audit_run(games, env, _LISTED if as_json else show)
    if as_json:
        checks = {
            name: {
                "about": about,
                "found": name in audit.findings,
                "evidence": audit.findings.get(name),
                "checked": name not in audit.unchecked,
                "flagged": audit.counts[name],
                "games": list(map(_as_json, audit.flagged[name])),
            }
            for name, about in ABOUT.items()
        }
        print(json.dumps({"games": audit.games, "findings": [*audit.findings], "checks": checks}))
        return
    display = Display()
    for name in audit.findings:
        for each in audit.flagged[name][:show]:
            title = f"{name}: game {each.number} of {each.file.name}"
            display.show(game_table(each.episode, title, each.turns))
    table = plain_table(
        f"Audit of {audit.games:,} games", "Check", "", Column("Games", justify="right"), ""
    )
    for name, about in ABOUT.items():
        verdict = Text("quiet", "green")
        if name in audit.findings:
            verdict = as_text(f"found: {audit.findings[name]}", "bold red")
        elif name in audit.unchecked:
            verdict = Text(f"not checked: {audit.unchecked[name]}", "dim")
        count = f"{audit.counts[name]:,}" * (name != EMPTY_REWARD)
        table.add_row(name, about, count, verdict)
    display.show_wide(table)


def _as_json(flagged: Flagged) -> dict[str, object]:
    episode = flagged.episode
    return {
        "file": str(flagged.file),
        "game": flagged.number,
        "secret": episode.task.secret,
        "won": episode.won,
        "turns": flagged.turns,
        "said": [episode.exchanges[at] for at in flagged.turns],
    }
