"""The formats that users' files come in, each parsed into a header and rows of cells."""

import csv
import json
import re
import sys
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from cia.mistakes import Mistake

MAX_BYTES, MAX_ROW, MAX_TEXT = 10**9, 10**7, 10**5  # of a file, a row, and a secret or a message
MAX_DEPTH = 200  # pydantic's parser's
csv.field_size_limit(MAX_ROW)

T = TypeVar("T")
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


def _too_large(path: Path, most: int) -> Mistake:
    limit = f"{most / 1e9:g} GB. Use fewer rows" if most >= 1e9 else f"{most / 1e6:g} MB"
    return Mistake(f"{path} is over the limit of {limit}.")


def _long_row(path: Path, line: int) -> Mistake:
    return Mistake(f"{path}, line {line}: the row is over the limit of {MAX_ROW / 1e6:g} MB.")


def _read_bytes(path: Path, most: int, rows: bool = False) -> bytes:
    """With `rows`, a line far past the limit is refused unread, unless it may be all the rows."""
    try:
        if (size := path.stat().st_size) > most:
            raise _too_large(path, most)
        if not (path.is_file() or path.is_dir()):
            raise Mistake(f"{path} is a pipe or a device. Save what it gives to a file.")
        with path.open("rb") as file:
            whole = path.suffix.lower() == ".json" or file.peek(1).startswith(b"[")
            line = 1
            for block in (
                iter(lambda: file.read(MAX_ROW + 1), b"") if rows and size > MAX_ROW else ()
            ):
                if len(block) > MAX_ROW and not (whole or b"\n" in block or b"\r" in block):
                    raise _long_row(path, line)
                line += block.count(b"\n")
        return path.read_bytes()
    except FileNotFoundError:
        raise Mistake(f"{path} does not exist. Check the path.") from None
    except OSError as error:
        raise Mistake(f"Cannot read {path}: {error.strerror}. Name a readable file.") from None


def read_text(path: Path, most: int = MAX_BYTES) -> str:
    """A file in UTF-8, UTF-16 with a BOM or Windows-1252, with every line ending as `\\n`."""
    from bs4.dammit import UnicodeDammit

    data = _read_bytes(path, most, rows=True)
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
    except csv.Error as error:
        raise (_long_row if "limit" in str(error) else unclosed_quote)(path, line) from None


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
_SURROGATE = re.compile(r"\\u[dD]")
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


def _cells(text: str, at: int) -> tuple[tuple[list[str], list[Cell]], int]:
    """The keys and values of the object that starts there, and where it ends."""
    end = text.find("}", at) + 1
    if (found := _plain_object(text[at:end])) is not None:
        return (list(found), list(found.values())), end
    pairs, end = _AS_WRITTEN.raw_decode(text, at)
    values = [Nested(value) if isinstance(value, list) else value for _, value in pairs]
    return ([key for key, _ in pairs], values), end


def json_objects(
    path: Path, text: str, decode: Callable[[str, int], tuple[T, int]], fix: str
) -> Iterator[tuple[int, T]]:
    """Each object in JSONL or a JSON array, after its line. `decode` is as `raw_decode`."""
    from pydantic_core import from_json

    array = re.match(r"\s*\[", text)
    at, stop = (array.end(), len(text.rstrip()) - 1) if array else (0, len(text))
    if array and text[stop] != "]":
        raise Mistake(f"{path} opens a JSON array with [ but does not end with ]. {fix}")
    line, counted = 1, 0
    while (gap := _BETWEEN_OBJECTS.match(text, at)) and (at := gap.end()) < stop:
        line += text.count("\n", counted, at)
        counted = at
        if text[at] != "{":
            raise Mistake(f"{path}, line {line}: this is not a JSON object. {fix}")
        try:
            value, end = decode(text, at)
            source = text[at:end]
            if source.count("[") + source.count("{") > MAX_DEPTH or _SURROGATE.search(source):
                from_json(source)  # which refuses deep nesting, and half of a surrogate pair
        except (ValueError, RecursionError) as error:
            deep = f"it nests past the limit of {MAX_DEPTH} levels"
            cause = deep if "recursion" in str(error) else f"broken JSON ({error})"
            raise Mistake(f"{path}, line {line}: {cause}. {fix}") from None
        if end - at > MAX_ROW:
            raise _long_row(path, line)
        yield line, value
        at = end


def read_json(path: Path, text: str) -> Grid:
    grid = Grid([], [], [])
    by_name: dict[str, int] = {}
    by_key: dict[str, int] = {}
    for line, (keys, row) in json_objects(path, text, _cells, _JSON_FIX):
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
        file = parquet.ParquetFile(pa.BufferReader(_read_bytes(path, MAX_BYTES)))
        groups = map(file.metadata.row_group, range(file.metadata.num_row_groups))
        cells = 2 * file.metadata.num_rows * file.metadata.num_columns  # the least as CSV
        if max(cells, sum(group.total_byte_size for group in groups)) > MAX_BYTES:
            raise _too_large(path, MAX_BYTES)
        table = file.read()
    except (pa.ArrowException, OSError) as error:
        raise Mistake(f"{path} is not a whole parquet file ({error}). Export it again.") from None
    kept = [i for i, name in enumerate(table.column_names) if not name.startswith("__index_level_")]
    columns = [map(_parquet_cell, table.column(i).to_pylist()) for i in kept]
    rows = [list(row) for row in zip(*columns, strict=True)]
    return Grid([table.column_names[i] for i in kept], rows, list(range(1, len(rows) + 1)))
