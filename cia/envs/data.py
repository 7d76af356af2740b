"""Reads the YAML files that hold an environment's tables and prompts."""

from pathlib import Path
from typing import Any
from unicodedata import normalize

import yaml

from cia.mistakes import Mistake
from cia.tasks.formats import MAX_DEPTH, read_text, unfenced

_MOST_BYTES, _MOST_NODES = 10**7, 10**6


def read_yaml(path: Path) -> dict[str, Any]:
    """One of cia's own. The base loader keeps names such as "no" and "007" as text."""
    return dict(yaml.load(path.read_bytes(), yaml.CBaseLoader))


def read_prose(path: Path) -> str:
    """A user's words for a model, to which no-break spaces and split accents are other tokens."""
    return normalize("NFC", unfenced(read_text(path, _MOST_BYTES)).replace("\xa0", " "))


def parse_yaml(path: Path, saved: bool = False) -> dict[str, Any]:
    """One of a user's, within the limits. One that a run `saved` is read exactly, with types."""
    text = read_text(path, _MOST_BYTES) if saved else read_prose(path)
    try:
        _refuse_excess(path, text)
        content = yaml.load(text, yaml.CSafeLoader if saved else yaml.CBaseLoader)
    except yaml.YAMLError as error:
        cause = " ".join(str(error).replace('in "<unicode string>", ', "at ").split())
        raise Mistake(f"{path} is not valid YAML: {cause}") from None
    if not isinstance(content, dict):
        raise Mistake(f"{path} must be YAML with `name: value` lines.")
    return content


def _refuse_excess(path: Path, text: str) -> None:
    """Deep nesting would overflow the parser's stack, and aliases can multiply without end."""
    nodes, sizes, opened = 0, dict[str, int](), list[tuple[str, int]]()
    for event in yaml.parse(text, yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor or "", nodes))
            sizes[event.anchor or ""] = _MOST_NODES  # for an alias inside itself
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, first = opened.pop()
            sizes[anchor] = nodes - first
        nodes += sizes.get(event.anchor or "", 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > MAX_DEPTH or nodes > _MOST_NODES:
            raise Mistake(
                f"{path} is past the limit of {MAX_DEPTH} levels and {_MOST_NODES:,} values."
            )
