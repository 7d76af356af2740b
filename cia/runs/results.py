"""What a run shows when it ends."""

import math
from collections import Counter
from collections.abc import Collection, Mapping
from datetime import timedelta
from statistics import median_high
from typing import Any

from rich import box
from rich.table import Column, Table
from rich.text import Text

from cia.episode import Episode, Group, played
from cia.runs.display import as_text
from cia.settings import Published

_OPENING_SHOWN = 300  # characters, from its end


def success_table(summaries: dict[str, dict[str, Any]], split: str) -> Table:
    """A row for each named evaluation."""
    first = next(iter(summaries.values()))
    samples = first["samples"]
    ks = [k for k in first["pass_at"] if k != "1"][-3:]
    headers = [f"Mean@{samples}", "95% interval", *(f"pass@{k}" for k in ks), "turns"]
    table = plain_table(f"Success on {first['tasks']} {split} tasks", "")
    for header in headers:
        table.add_column(header, justify="right")
    rows = dict(summaries)
    if "strict" in first:
        rows = {}
        for name, summary in summaries.items():
            rows |= {f"{name}, lenient": summary, f"{name}, strict": summary["strict"]}
    for name, summary in rows.items():
        low, high = summary["success_ci"]
        table.add_row(
            as_text(name),
            Text(f"{summary['success']:.1%}", "bold"),
            f"{low:.1%} to {high:.1%}",
            *(f"{summary['pass_at'][k]:.1%}" for k in ks),
            f"{summary['turns']:.1f}",
        )
    return table


def time_line(summary: dict[str, Any]) -> str:
    """The phases that took a hundredth of the run or more."""
    total, phases = summary["seconds"], summary.get("seconds_by_phase", {})
    outer = Counter({name: seconds for name, seconds in phases.items() if "/" not in name})
    parts = [*outer.most_common(), ("other", total - outer.total())] if phases else []
    shares = [f"{name.replace('_', ' ')} {x / total:.0%}" for name, x in parts if x >= total / 100]
    line = f"{timedelta(seconds=round(total))}" + f": {', '.join(shares)}" * bool(shares)
    in_models = sum(seconds for name, seconds in phases.items() if name.endswith("/model"))
    return line + f"; {in_models / total:.0%} in this process's models" * bool(in_models)


def published_table(published: Mapping[str, Published]) -> Table:
    columns = (Column(header, justify="right") for header in ("Mean@8", "pass@8"))
    table = plain_table("Published, with lenient wins", "", *columns)
    for name, figures in published.items():
        table.add_row(as_text(name), f"{figures.success:.2%}", f"{figures.pass_at_8:.2%}")
    return table


def user_model_table(figures: dict[str, dict[str, list[float]]]) -> Table:
    """Two rows for each named set of games, at up to ten turns that are evenly spread."""
    turns = max(len(each["accuracy"]) for each in figures.values())
    shown = range(0, turns, math.ceil(turns / 10))
    columns = (Column(str(at + 1), justify="right") for at in shown)
    table = plain_table("The user model after each turn", "", "", *columns)
    for name, each in figures.items():
        for label, figure in ((name, "accuracy"), ("", "calibration_error")):
            cells = (f"{each[figure][min(at, len(each[figure]) - 1)]:.0%}" for at in shown)
            table.add_row(as_text(label), figure.replace("_", " "), *cells)
    return table


def detail_lines(summaries: dict[str, dict[str, Any]]) -> list[Text]:
    """Graded scores, conduct, leaks and errors, for the evaluations that have any."""
    lines = []
    for name, summary in summaries.items():
        means = [f"{key.split('/')[1]} {summary[key]:.2f}" for key in summary if "/" in key]
        counts = [f"{key} {summary[key]}" for key in ("leaks", "doubts", "errors") if summary[key]]
        if details := means + counts:
            lines.append(as_text(f"{name}: {', '.join(details)}"))
    if any(summary["doubts"] for summary in summaries.values()):
        lines.append(
            Text(
                "A doubt is a yes that the judge gave for another secret too. "
                "If there are many, it can't tell wins: set a stronger judge.model."
            )
        )
    return lines


def gain_line(summary: dict[str, Any]) -> Text:
    low, high = (100 * bound for bound in summary["gain_ci"])
    gain = 100 * summary["gain"]
    return Text(f"Gain: {gain:+.1f} points (paired 95% interval {low:+.1f} to {high:+.1f})")


def typical_game(groups: list[Group]) -> Episode:
    """The game of median length among those with the median success."""
    episodes = [episode for group in played(groups) for episode in group]
    usual = median_high(episode.success for episode in episodes)
    alike = sorted((e for e in episodes if e.success == usual), key=lambda e: len(e.turns))
    return alike[len(alike) // 2]


def game_table(
    episode: Episode, title: str = "A typical game", marked: Collection[int] = ()
) -> Table:
    title = f"{title}. The secret is '{episode.task.secret}'"
    table = plain_table(title, Column("", justify="right"), "Agent", "User")
    opening = ("", "".join(m["content"][-_OPENING_SHOWN:] for m in episode.briefing[-1:]))
    rows = [opening, *((turn.speech.text, turn.reply) for turn in episode.turns)]
    beliefs: list[tuple[str, ...]] = [()] * len(rows)
    if episode.beliefs is not None:
        table.add_column("Belief", justify="right")
        table.add_column(width=16, style="green")
        beliefs = [_shown(math.exp(log_p)) for log_p in episode.beliefs.log_p_secret]
    for number, (row, belief) in enumerate(zip(rows, beliefs, strict=True)):
        mark, style = ("> ", "bold") if number - 1 in marked else ("", None)
        table.add_row(f"{mark}{number or ''}", *map(as_text, row), *belief, style=style)
    return table


def _shown(belief: float) -> tuple[str, str]:
    return f"{belief:.1%}" if belief >= 0.0005 else f"{belief:.0e}", "#" * round(16 * belief)


def plain_table(title: str, *columns: Column | str) -> Table:
    heading = as_text(title, "bold")
    return Table(
        *columns, title=heading, title_justify="left", box=box.SIMPLE_HEAD, show_edge=False
    )
