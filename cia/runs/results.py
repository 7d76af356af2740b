"""What a run shows when it ends."""

import math
from typing import Any

from rich import box
from rich.table import Column, Table
from rich.text import Text

from cia.episode import Episode, Group
from cia.runs.display import as_text


def success_table(summaries: dict[str, dict[str, Any]], split: str) -> Table:
    """A row for each named evaluation."""
    first = next(iter(summaries.values()))
    samples = first["samples"]
    ks = [k for k in first["pass_at"] if k != "1"][-3:]
    headers = [f"Mean@{samples}", "95% interval", *(f"pass@{k}" for k in ks), "turns"]
    table = _table(f"Success on {first['tasks']} {split} secrets", "")
    for header in headers:
        table.add_column(header, justify="right")
    for name, summary in summaries.items():
        low, high = summary["success_ci"]
        table.add_row(
            as_text(name),
            Text(f"{summary['success']:.1%}", "bold"),
            f"{low:.1%} to {high:.1%}",
            *(f"{summary['pass_at'][k]:.1%}" for k in ks),
            f"{summary['turns']:.1f}",
        )
    return table


def gain_line(summary: dict[str, Any]) -> Text:
    low, high = (100 * bound for bound in summary["gain_ci"])
    gain = 100 * summary["gain"]
    return Text(f"Gain: {gain:+.1f} points (paired 95% interval {low:+.1f} to {high:+.1f})")


def typical_game(groups: list[Group]) -> Episode:
    """The game of median length among those with the commoner outcome."""
    episodes = [episode for group in groups for episode in group]
    won = 2 * sum(episode.won for episode in episodes) >= len(episodes)
    alike = sorted((e for e in episodes if e.won == won), key=lambda e: len(e.turns))
    return alike[len(alike) // 2]


def game_table(episode: Episode) -> Table:
    assert episode.beliefs is not None
    title = f"A typical game. The secret is '{episode.task.secret}'"
    table = _table(title, Column("", justify="right"), "Agent", "User")
    table.add_column("Belief", justify="right")
    table.add_column(width=16, style="green")
    rows = [("", ""), *((turn.speech.text, turn.reply) for turn in episode.turns)]
    for number, (row, log_p) in enumerate(zip(rows, episode.beliefs.log_p_secret, strict=True)):
        belief = math.exp(log_p)
        shown = f"{belief:.1%}" if belief >= 0.0005 else f"{belief:.0e}"
        table.add_row(str(number or ""), *map(as_text, row), shown, "#" * round(16 * belief))
    return table


def _table(title: str, *columns: Column | str) -> Table:
    heading = as_text(title, "bold")
    return Table(
        *columns, title=heading, title_justify="left", box=box.SIMPLE_HEAD, show_edge=False
    )
