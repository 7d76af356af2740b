"""The comparison for a spreadsheet, a paper or a README. A name stays text in each."""

import csv
import io
import re
from collections.abc import Iterable

from cia.analysis.report.rows import Row
from cia.analysis.report.tables import WORDY, Sheet
from cia.runs.display import as_text, in_markdown
from cia.runs.folder import flatten

_LATEX = {c: f"\\{c}" for c in "&%$#_{}"} | {c: f"{{{c}}}" for c in "[]*`"}
_LATEX |= {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
_LATEX |= {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", '"': "''"}
_IN_PDFLATEX = re.compile(r"[ -~À-ÏÑ-ÖØ-Ýß-ïñ-öø-ýÿ]")
_PREAMBLE = "% Uses booktabs' rules where that is loaded.\n" + "".join(
    f"\\providecommand{{\\{rule}rule}}{{\\hline}}" for rule in ("top", "mid", "bottom")
)


def as_csv(rows: Iterable[Row]) -> str:
    """Every figure that is one number, unrounded."""
    records = [dict(_cells(row)) for row in rows]
    file = io.StringIO()
    writer = csv.DictWriter(file, [*dict.fromkeys(key for each in records for key in each)])
    writer.writeheader()
    writer.writerows(records)
    return file.getvalue()


def _cells(row: Row) -> Iterable[tuple[str, object]]:
    row = row | {"seeds": len(row["seeds"]), "cautions": ". ".join(row["cautions"])}
    row["before"] = row["before"] and row["before"]["success"]
    for key, value in flatten(row).items():
        if key.endswith("_ci") and value:
            yield from zip((f"{key}.low", f"{key}.high"), value, strict=True)
        elif isinstance(value, str):  # a spreadsheet would run what starts like a formula
            yield key, "'" * bool(re.match(r"\s*[=+\-@]", value)) + as_text(value).plain
        elif isinstance(value, int | float):
            yield key, value


def as_markdown(sheet: Sheet) -> str:
    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(cells)} |"

    rule = line("---" if header in WORDY else "--:" for header in sheet.headers)
    head, *rows = (line(map(in_markdown, row)) for row in (sheet.headers, *sheet.rows))
    notes = (f"- {in_markdown(note)}" for note in sheet.notes)
    return "\n".join([f"**{in_markdown(sheet.title)}**", "", head, rule, *rows, "", *notes]).strip()


def as_latex(sheet: Sheet) -> str:
    def line(cells: list[str]) -> str:
        return " & ".join(re.sub(r"(?<![\w}])-(?=\d)", "$-$", _latex(x)) for x in cells) + r" \\"

    alignment = "".join("l" if header in WORDY else "r" for header in sheet.headers)
    wide = rf"\multicolumn{{{len(alignment)}}}{{p{{0.9\linewidth}}}}"
    notes = (rf"{wide}{{\footnotesize {_latex(note)}}} \\" for note in sheet.notes)
    body = [r"\toprule", line(sheet.headers), r"\midrule", *map(line, sheet.rows), r"\bottomrule"]
    table = [rf"\begin{{tabular}}{{{alignment}}}", *body, *notes, r"\end{tabular}"]
    return "\n".join([f"% {as_text(sheet.title).plain}", _PREAMBLE, *table, ""])


def _latex(text: str) -> str:
    return "".join(_LATEX.get(c, c) if _IN_PDFLATEX.match(c) else f"U+{ord(c):04X}" for c in text)
