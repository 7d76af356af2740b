"""Users' word lists and tables, read into named columns."""

import csv
import difflib
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from cia.mistakes import Mistake, nearest
from cia.tasks import formats
from cia.tasks.formats import MAX_TEXT, Cell, Grid, Nested, folded, trimmed
from cia.tasks.formats import read_text as read_text

SEPARATORS = ",\t;|"
HEADER_WITHIN = 20  # lines with content; a title and notes may come first
_PADDING = SEPARATORS + " \xa0\ufeff"
_ANSWERS = {"yes", "no", "y", "n", "true", "false", "0", "1"}
_MARKDOWN_RULE = re.compile(r"\|[ :]*-[-|: ]*")

Naming = Callable[[Cell], str]


@dataclass(frozen=True)
class Rows:
    path: Path
    columns: list[str]  # required and optional ones by their canonical names, others as typed
    cells: list[list[Cell]]  # [rows][columns], untrimmed; `column` gives their text
    lines: list[int]  # [rows]; a parquet file's rows count from 1

    def column(self, name: str) -> list[str]:
        """A column's trimmed text, which is all blank if the file lacks the column."""
        if name not in self.columns:
            return [""] * len(self.cells)
        at = self.columns.index(name)
        return [trimmed(row[at]) for row in self.cells]

    def where(self, row: int) -> str:
        """The file and line of a row, to start a message with."""
        return f"{self.path}, {'row' if _is_parquet(self.path) else 'line'} {self.lines[row]}"


def read_rows(
    path: Path,
    required: tuple[str, ...],
    optional: tuple[str, ...] = (),
    *,
    aliases: Mapping[str, str] | None = None,
    may_be_blank: tuple[str, ...] = (),
) -> Rows:
    """Read CSV, TSV, JSONL, JSON or parquet, or a word list if only one column is required."""
    canonical = {folded(other): name for other, name in (aliases or {}).items()}
    canonical |= {name: name for name in required + optional}

    def named(cell: Cell) -> str:
        return canonical.get(folded(cell), trimmed(cell))

    grid = _read_grid(path, required, named)
    rows = _tidied(path, grid, named)
    if not rows.cells:
        raise Mistake(f"{path} has no rows. Add a line for each {required[0]}.")
    for name in required:
        if name not in rows.columns:
            raise _no_column(path, name, rows.columns, required)
        at = rows.columns.index(name)
        for i, row in enumerate(rows.cells):
            if isinstance(row[at], Nested):
                raise Mistake(f"{rows.where(i)}: {name} is a list or an object. Give one value.")
            if len(str(row[at])) > MAX_TEXT:
                raise Mistake(
                    f"{rows.where(i)}: {name} is over the limit of {MAX_TEXT:,} characters."
                )
            if name not in may_be_blank and not trimmed(row[at]):
                raise Mistake(f"{rows.where(i)}: {name} is blank. Fill it in, or delete the row.")
    return rows


def _is_parquet(path: Path) -> bool:
    return path.suffix.lower() in (".parquet", ".pq")


def _read_grid(path: Path, required: tuple[str, ...], named: Naming) -> Grid:
    if _is_parquet(path):
        return formats.read_parquet(path)
    text = formats.unfenced(read_text(path))
    if path.suffix.lower() in (".json", ".jsonl", ".ndjson") or re.match(r'[\s\[]*[{\[]\s*"', text):
        return formats.read_json(path, text)
    lines = ["" if _MARKDOWN_RULE.fullmatch(line) else line for line in text.split("\n")]
    separators = SEPARATORS
    if declared := re.fullmatch(r'"?sep=([^"])"?[,;\s]*', lines[0], re.IGNORECASE):
        separators, lines[0] = declared[1], ""
    top = list(islice((i for i, line in enumerate(lines) if line.strip(_PADDING)), HEADER_WITHIN))
    if not top:
        raise Mistake(f"{path} is empty. Add a line for each {required[0]}.")

    start, separator, header = _likeliest_header(lines, top, separators, required, named)
    missing = [name for name in required if name not in header]
    after_row_numbers = lines[start].lstrip('"').startswith(separator)
    if not missing and (len(header) > 1 or after_row_numbers):
        (_, first), *rest = formats.records(path, lines, start, separator)
        return Grid(list(map(trimmed, first)), [row for _, row in rest], [at for at, _ in rest])
    if len(required) > 1:
        raise _no_column(path, missing[0], header, required)
    return _word_list(path, lines, top, required[0], named, header)


def _first_record(lines: list[str], separator: str) -> list[str]:
    """The cells that have content, however badly they are quoted."""
    ended = (line + "\n" for line in lines)
    try:
        cells = next(csv.reader(ended, delimiter=separator, skipinitialspace=True))
    except csv.Error:  # a cell past the limit, which is refused where the rows are read
        return []
    return [cell for cell in cells if cell.strip()]


def _likeliest_header(
    lines: list[str], top: list[int], separators: str, required: tuple[str, ...], named: Naming
) -> tuple[int, str, list[str]]:
    """The index, separator and names of the top line that is most like the header."""
    candidates = []
    for i in top:
        for separator in separators:
            names = list(map(named, _first_record(lines[i : i + HEADER_WITHIN], separator)))
            # A row of answers about the word "secret" is no header.
            if i == top[0] or not _ANSWERS.intersection(map(folded, names[1:2])):
                candidates.append((i, separator, names))
    for i, separator, names in candidates:
        if set(required) <= set(names):
            return i, separator, names

    def likeness(names: list[str]) -> tuple[int, int]:
        short = [name.lower() for name in names[:50] if len(name) < 50]
        return sum(bool(difflib.get_close_matches(r, short, 1, 0.7)) for r in required), len(names)

    return max(candidates, key=lambda candidate: likeness(candidate[2]))


def _no_column(path: Path, name: str, header: list[str], required: tuple[str, ...]) -> Mistake:
    others = [column for column in header if column not in required]
    shown = ", ".join(repr(column[:40]) for column in header[:8]) + ", ..." * (len(header) > 8)
    return Mistake(
        f"{path} has no column named {name}; its header seems to be {shown}. "
        f"{nearest(name, others)} Rename that column to {name}, or add a header that names "
        f"{', '.join(required)}."
    )


def _has_columns(line: str, in_csv: bool) -> bool:
    """Whether a line reads as cells ("cat,big", "cat, yes") or a name ("Paris, France")."""
    line = re.sub(r'"[^"]*"', "x", line.strip(_PADDING))
    after_first = re.split(f"[{SEPARATORS}]", line)[1:]
    return bool(
        (in_csv and after_first)
        or re.search(r"\t|[;|]\S|,(?!\s|\d{3}\b)", line)
        or _ANSWERS.intersection(map(folded, after_first))
        or re.search(r"[\s:=](yes|no|true|false|[01]\s+[01])$", line, re.IGNORECASE)
    )


def _word_list(
    path: Path, lines: list[str], top: list[int], name: str, named: Naming, header: list[str]
) -> Grid:
    words = {i: _word(line) for i, line in enumerate(lines) if line.strip(_PADDING)}
    headers = [i for i, word in words.items() if named(word) == name]
    headed = top[0] in headers
    in_csv = not headed and path.suffix.lower() in (".csv", ".tsv")
    tabular = [i for i in top if _has_columns(lines[i], in_csv)]
    if 2 * len(tabular) > len(top) - headed:
        whole = "Put commas between columns or, if each line is one name, double quotes around it."
        if headed:
            raise Mistake(
                f"{path}, line {tabular[0] + 1}: there are more cells than the header names. "
                f"Name every column in the header. {whole}"
            )
        raise Mistake(f"{_no_column(path, name, header, (name,))} {whole}")

    if headed and len(headers) > 1:
        raise Mistake(
            f"{path}, line {headers[1] + 1} repeats the header. Delete it or, if it belongs in "
            "the list, delete the header."
        )
    if headed:
        del words[top[0]]
    elif headers and headers[0] in top[:5]:
        above = lines[top[0] : headers[0]]
        if in_csv or any(len(line.strip(_PADDING).split()) != 1 for line in above):
            raise Mistake(
                f"{path}, line {headers[0] + 1} may be a header under a title. Delete the lines "
                "above it or, if it belongs in the list, move it to the end."
            )
    for i in words:
        if lines[i].lstrip().startswith('"') and lines[i].count('"') % 2:
            raise formats.unclosed_quote(path, i + 1)
    return Grid([name], [[word] for word in words.values()], [i + 1 for i in words])


def _word(line: str) -> str:
    """A word list's line, less the quotes and empty columns that a spreadsheet adds."""
    word = line.strip(_PADDING)
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"(?:[,;\t]"*)*', word)
    return quoted[1].replace('""', '"') if quoted else word


def _tidied(path: Path, grid: Grid, named: Naming) -> Rows:
    """The grid less its empty rows, repeated headers and unnamed columns, all one width."""
    header = [named(cell) for cell in grid.header]
    names = [folded(name) for name in header]
    seen: dict[str, str] = {}
    for name, typed in zip(names, grid.header, strict=True):
        if name and name in seen:
            raise Mistake(
                f"{path} has the same column twice, as {seen[name]!r} and {typed!r}. "
                "Rename or delete one."
            )
        seen[name] = typed

    kept = [at for at, name in enumerate(header) if name]
    unnamed = [at for at, name in enumerate(header) if not name]
    rows = Rows(path, [header[at] for at in kept], [], [])
    for line, row in zip(grid.lines, grid.cells, strict=True):
        row += [""] * (len(header) - len(row))
        if not any(map(trimmed, row)):
            continue
        if len(kept) > 1 and all(folded(named(row[at])) == names[at] for at in kept):
            continue
        rows.lines.append(line)
        for at in (*unnamed, *range(len(header), len(row))):
            text = trimmed(row[at])
            row_number = at == 0 and text.isdigit()  # as pandas and R write them
            if text and not row_number:
                raise Mistake(
                    f"{rows.where(-1)}: {text[:40]!r} is in column {at + 1}, which the header "
                    "does not name. Name that column, or put double quotes around any cell "
                    "that holds the separator."
                )
        rows.cells.append(row if len(row) == len(kept) else [row[at] for at in kept])
    return rows
