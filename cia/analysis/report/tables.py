"""The comparison as tables of text, and those for the terminal."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rich.table import Column

from cia.analysis.audit import ABOUT
from cia.analysis.report.rows import Comparison, Row
from cia.runs.display import Display, as_text
from cia.runs.results import plain_table

Cell = Callable[[Row], str]
WORDY = ("Arm", "Against", "Verdict")  # the columns that are no numbers
_STYLES = {"better": "green", "worse": "red", "baseline": "dim"}


@dataclass(frozen=True)
class Sheet:
    title: str
    headers: list[str]
    rows: list[list[str]]
    notes: list[str] = field(default_factory=list)


def success_sheet(comparison: Comparison) -> Sheet:
    rows = list(comparison.rows.values())
    samples = {row["samples"] for row in rows}
    k = str(max(set.intersection(*({int(k) for k in row["pass_at"]} for row in rows))))
    targets = {row["reach"]["success"] for row in rows if row["reach"]}
    baselines = {row["versus"]["baseline"] for row in rows if row["versus"]}
    columns: dict[str, Cell] = {
        "Seeds": lambda row: str(len(row["seeds"])),
        f"Mean@{min(samples)}" if len(samples) == 1 else "Mean": _cell("{:.2%}", "success"),
        "95% interval": _cell("{0[0]:.1%} to {0[1]:.1%}", "success_ci"),
        f"pass@{k}": lambda row: f"{row['pass_at'][k]:.2%}" * (k != "1"),
        "Turns": _cell("{:.1f}", "turns"),
        "Errors": lambda row: f"{row['errors']:,}" * any(each["errors"] for each in rows),
        "Gain, in points": _gain,
        "Against": lambda row: _against(row) * (len(baselines) > 1),
        "Verdict": lambda row: _verdict(row) * (len(rows) > 1),
    }
    to = f"{min(targets):.0%}" if len(targets) == 1 else "target"
    columns |= {
        "Target": lambda row: _cell("{:.0%}", "reach", "success")(row) * (len(targets) > 1),
        f"Episodes to {to}": lambda row: _cost(row, "episodes"),
        "Seconds": lambda row: _cost(row, "seconds"),
    }
    tasks = {f"{row['tasks']:,} {row.get('split', '')}".strip() for row in rows}
    title = f"Success on {tasks.pop()} tasks" if len(tasks) == 1 else "Success"
    return _sheet(title, columns, rows, _notes(rows))


def detail_sheet(comparison: Comparison) -> Sheet:
    rows = list(comparison.rows.values())
    graded = dict.fromkeys(key for row in rows for key in row if key.startswith("scores/"))
    columns = {
        "Before": _cell("{:.1%}", "before", "success"),
        "Strict": _cell("{:.1%}", "wins", "strict"),
        "Lenient": _cell("{:.1%}", "wins", "lenient"),
        **{key.removeprefix("scores/").capitalize(): _cell("{:.2f}", key) for key in graded},
        "Turns to win": _cell("{:.1f}", "turns_to_win"),
        "Repeated": _cell("{:.1%}", "repeated"),
        "Invalid": _cell("{:.1%}", "invalid"),
        "Belief gap, nats": _cell("{:.2f}", "calibration", "gap"),
        "Below oracle": _cell("{:.1%}", "oracle", "success_gap"),
        "Extra turns": _cell("{:+.1f}", "oracle", "extra_turns"),
    }
    return _sheet("How they play", columns, rows, [])


def show(sheet: Sheet, display: Display) -> None:
    columns = (
        Column(as_text(header), justify="left" if header in WORDY else "right", overflow="fold")
        for header in sheet.headers
    )
    table = plain_table(sheet.title, *columns)
    for row in sheet.rows:
        table.add_row(*(as_text(cell, _STYLES.get(cell, "")) for cell in row))
    display.show_wide(table)
    for note in sheet.notes:
        display.note(note)


def _sheet(title: str, columns: dict[str, Cell], rows: list[Row], notes: list[str]) -> Sheet:
    """Without the columns that no row has anything in."""
    cells = {header: list(map(cell, rows)) for header, cell in columns.items()}
    kept = {"Arm": [row["arm"] for row in rows]} | {h: c for h, c in cells.items() if any(c)}
    return Sheet(title, list(kept), list(map(list, zip(*kept.values(), strict=True))), notes)


def _cell(form: str, *keys: str) -> Cell:
    def cell(row: Any) -> str:
        for key in keys:
            if (row := row.get(key)) is None:
                return ""
        return form.format(row)

    return cell


def _gain(row: Row) -> str:
    versus = row["versus"] or {}
    gain = "" if versus.get("gain") is None else f"{100 * versus['gain']:+.1f}"
    low, high = (100 * bound for bound in versus.get("gain_ci") or (0, 0))
    return f"{gain} ({low:+.1f} to {high:+.1f})" if versus.get("gain_ci") else gain


def _against(row: Row) -> str:
    differs = row["versus"]["differs"] if row["versus"] else {}
    return " ".join(f"{key}={value}" for key, value in differs.items())


def _verdict(row: Row) -> str:
    if (versus := row["versus"]) is None:
        return "baseline"
    return str(versus["verdict"] or f"none: {versus['why']}")


def _cost(row: Row, unit: str) -> str:
    if (reach := row["reach"]) is None:
        return ""
    return "not reached" if reach[unit] is None else f"{reach[unit]:,.0f}"


def _notes(rows: list[Row]) -> list[str]:
    notes = []
    if any(row["versus"] and row["versus"]["verdict"] for row in rows):
        notes.append(
            "Gains are over the baseline, paired by task. Intervals cover seeds and tasks."
        )
    if any(len(row["seeds"]) == 1 for row in rows):
        notes.append("With one seed, an interval covers tasks alone.")
    if on := sorted({row["reach"]["on"] for row in rows if row["reach"]}):
        notes.append(f"Episodes and seconds are medians over seeds, on {' or '.join(on)}.")
    arms = defaultdict[str, list[str]](list)
    for row in rows:
        found = (f"Audit. {ABOUT.get(name, name)}, {x}" for name, x in row["findings"].items())
        for note in (*row["cautions"], *found):
            arms[note].append(row["arm"])
    return notes + [f"{note}: {'; '.join(labels)}" for note, labels in arms.items()]
