"""Which code, libraries and input files made a run."""

import hashlib
from functools import cache
from importlib.metadata import distributions
from pathlib import Path

from cia.seeds import digest


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def source_hash() -> str:
    sources = sorted(Path(__file__).parents[1].rglob("*.py"))
    return digest(*map(file_hash, sources))[:16]


def library_versions(*names: str) -> dict[str, str]:
    """Of those that are installed."""
    return {name: found.version for name in names for found in distributions(name=name)}
