"""The formats that users' files come in, each parsed into a header and rows of cells."""

import csv
import json
import re
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cia.mistakes import Mistake

MAX_BYTES = 10**9
csv.field_size_limit(MAX_BYTES)

Cell = str | int | None  # JSON's and parquet's booleans and integers stay as they are, for speed


class Nested(str):
    """The text of a list or an object that stood in a cell."""


class Grid(NamedTuple):
    header: list[str]
    cells: list[list[Cell]]  # [rows][up to any width]
    lines: list[int]  # [rows]


def trimmed(cell: Cell) -> str:
    """A cell's text, without the differences that its writer cannot see."""
    if not isinstance(cell, str):
        return "" if cell is None else json.dumps(cell)
    if not cell.isascii():
        cell = cell.replace("\xa0", " ").replace("\u200b", "").replace("\ufeff", "")
        cell = unicodedata.normalize("NFC", cell)
    return cell.strip()


def folded(cell: Cell) -> str:
    """A header or an answer, whatever its letter case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", trimmed(cell)).casefold().split())


def _read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise Mistake(f"{path} is over the limit of {MAX_BYTES / 1e9:g} GB. Use fewer rows.")
        return path.read_bytes()
    except FileNotFoundError:
        raise Mistake(f"{path} does not exist. Check the path.") from None
    except OSError as error:
        raise Mistake(f"Cannot read {path}: {error.strerror}. Name a readable file.") from None


def read_text(path: Path) -> str:
    """A file in UTF-8, UTF-16 with a BOM or Windows-1252, with every line ending as `\\n`."""
    from bs4.dammit import UnicodeDammit

    data = _read_bytes(path)
    if not data:
        return ""
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text or text.startswith(("%PDF-", "{\\rtf")):
        raise Mistake(
            f"{path} is a spreadsheet or another binary file, or holds a NUL character. "
            "Save it as CSV UTF-8, plain text or JSONL."
        )
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def unfenced(text: str) -> str:
    """Text without the Markdown fence that it was pasted in. Line numbers stay the same."""
    opening = re.match(r"(\s*)```.*", text)
    return opening[1] + text[opening.end() :].rstrip().removesuffix("```") if opening else text


def records(
    path: Path, lines: Sequence[str], start: int, separator: str
) -> Iterator[tuple[int, list[Cell]]]:
    """Each CSV record from `lines[start]` on, after the number of the line that it starts on."""
    ended = (line + "\n" for line in lines[start:])
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    line = start + 1
    try:
        for record in reader:
            # A table repeats a few answers millions of times, so its cells share them.
            yield line, list(map(sys.intern, record))
            line = start + reader.line_num + 1
    except csv.Error:
        raise unclosed_quote(path, line) from None


def unclosed_quote(path: Path, line: int) -> Mistake:
    return Mistake(
        f"{path}, line {line}: a cell opens with a quote but does not end with one. Close the "
        'quote at the very end of the cell, and write each quote inside it twice ("").'
    )


class _Pairs(list[tuple[str, Any]]):
    """A JSON object that keeps its repeated keys."""

    def __repr__(self) -> str:
        return repr(dict(self))


_AS_WRITTEN = json.JSONDecoder(
    object_pairs_hook=_Pairs, parse_float=str, parse_int=str, parse_constant=lambda _: None
)
_BETWEEN_OBJECTS = re.compile(r"[\s,\ufeff]*")
_PLAIN = {str, int, bool, type(None)}
_JSON_FIX = 'Write one object a line, such as {"secret": "cat"}, or one array of such objects.'


def _plain_object(source: str) -> dict[str, Cell] | None:
    """The fast parser's result, unless it may have lost a repeated key or a number's spelling."""
    from pydantic_core import from_json

    try:
        found: dict[str, Cell] = from_json(source)
    except ValueError:
        return None
    whole = len(found) == source.count(":") or len(found) == source.count('":')
    return found if whole and _PLAIN.issuperset(map(type, found.values())) else None


def _objects(path: Path, text: str) -> Iterator[tuple[int, list[str], list[Cell]]]:
    """The line, keys and values of each object in JSONL or a JSON array."""
    array = re.match(r"\s*\[", text)
    at, stop = (array.end(), len(text.rstrip()) - 1) if array else (0, len(text))
    if array and text[stop] != "]":
        raise Mistake(f"{path} opens a JSON array with [ but does not end with ]. {_JSON_FIX}")
    line, counted = 1, 0
    while (gap := _BETWEEN_OBJECTS.match(text, at)) and (at := gap.end()) < stop:
        line += text.count("\n", counted, at)
        counted = at
        if text[at] != "{":
            raise Mistake(f"{path}, line {line}: this is not a JSON object. {_JSON_FIX}")
        end = text.find("}", at) + 1
        if (found := _plain_object(text[at:end])) is not None:
            yield line, list(found), list(found.values())
        else:
            try:
                pairs, end = _AS_WRITTEN.raw_decode(text, at)
            except (json.JSONDecodeError, RecursionError) as error:
                raise Mistake(f"{path}, line {line}: broken JSON ({error}). {_JSON_FIX}") from None
            values = [Nested(value) if isinstance(value, list) else value for _, value in pairs]
            yield line, [key for key, _ in pairs], values
        at = end


def read_json(path: Path, text: str) -> Grid:
    grid = Grid([], [], [])
    by_name: dict[str, int] = {}
    by_key: dict[str, int] = {}
    for line, keys, row in _objects(path, text):
        if keys != grid.header:
            placed: dict[int, Cell] = {}
            for key, value in zip(keys, row, strict=True):
                if key not in by_key:
                    by_key[key] = by_name.setdefault(folded(key), len(by_name))
                    if by_key[key] == len(grid.header):
                        grid.header.append(key)
                if by_key[key] in placed:
                    raise Mistake(f"{path}, line {line}: the key {key!r} comes twice. Keep one.")
                placed[by_key[key]] = value
            row = list(map(placed.get, range(len(grid.header))))
        grid.cells.append(row)
        grid.lines.append(line)
    return grid


def _parquet_cell(value: object) -> Cell:
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, list | dict):
        return Nested(value)
    return None if value != value else str(value)  # pandas writes a blank as NaN


def read_parquet(path: Path) -> Grid:
    import pyarrow as pa
    from pyarrow import parquet

    try:
        table = parquet.ParquetFile(pa.BufferReader(_read_bytes(path))).read()
    except (pa.ArrowException, OSError) as error:
        raise Mistake(f"{path} is not a whole parquet file ({error}). Export it again.") from None
    kept = [i for i, name in enumerate(table.column_names) if not name.startswith("__index_level_")]
    columns = [map(_parquet_cell, table.column(i).to_pylist()) for i in kept]
    cells = [list(row) for row in zip(*columns, strict=True)]
    return Grid([table.column_names[i] for i in kept], cells, list(range(1, len(cells) + 1)))
