"""Files that are either complete or absent, whenever the process dies."""

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from cia.mistakes import Mistake

PARTIAL = ".partial"


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        with writing(path):
            os.fsync(descriptor)
    finally:
        os.close(descriptor)


def write_text(path: Path, text: str) -> None:
    partial = path.with_name(path.name + PARTIAL)
    try:
        path.parent.mkdir(exist_ok=True)
        partial.write_text(text, encoding="utf-8")
        sync(partial)
        partial.replace(path)
    except OSError as error:
        failure = unwritable(path, error)
        with suppress(OSError):
            partial.unlink()
        raise failure from None


def append_text(path: Path, text: str) -> None:
    with writing(path), path.open("a", encoding="utf-8") as file:
        file.write(text)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise unwritable(path, error) from None


def unwritable(path: Path, error: BaseException) -> Mistake:
    if isinstance(error, Mistake):
        return error
    # torch reports the system's error only as the context of one of its own.
    cause = error.__context__ if isinstance(error.__context__, OSError) else error
    free = shutil.disk_usage(next(each for each in path.resolve().parents if each.exists())).free
    return Mistake(
        f"Can't write {path}: {getattr(cause, 'strerror', None) or cause}. Its disk has "
        f"{free / 1e6:,.0f} MB free.\nNothing earlier is lost. Run the command again to resume."
    )


def write_json(path: Path, value: object) -> None:
    write_text(path, json.dumps(value, indent=2) + "\n")


def json_lines(records: Iterable[dict[str, Any]]) -> str:
    return "".join(json.dumps(record) + "\n" for record in records)


def read_json(path: Path) -> Any:
    with _reading(path):
        return json.loads(path.read_bytes())


def read_lines(path: Path) -> list[Any]:
    """Of JSON. A file that is absent has none, and a last line that is half written is left out."""
    with _reading(path):
        return list(map(json.loads, path.read_bytes().split(b"\n")[:-1])) if path.exists() else []


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Mistake(f"Can't read {path}: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise Mistake(f"{path} is cut off or damaged ({error}). Copy it again.") from None


def cache_folder(name: str) -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "cia", name)
