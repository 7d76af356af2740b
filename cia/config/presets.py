"""The presets of models and experiments, read without composing a whole config."""

from pathlib import Path
from typing import Any

from cia.config.overrides import CONF
from cia.envs.data import parse_yaml
from cia.runs.folder import flatten


def options(group: str) -> list[str]:
    return sorted(path.stem for path in (CONF / group).glob("[!_]*.yaml"))


def preset(group: str, name: str, own: Path | None = None) -> dict[str, Any]:
    """The keys that it sets and the groups that it chooses, with those that it inherits."""
    paths = (folder / group / f"{name}.yaml" for folder in (CONF, own) if folder)
    content = next((dict(parse_yaml(path)) for path in paths if path.is_file()), {})
    keys: dict[str, Any] = {}
    for entry in content.pop("defaults", []):
        if isinstance(entry, dict):
            keys |= {key.split()[-1].lstrip("/"): value for key, value in entry.items()}
        else:
            keys |= preset(group, entry, own)
    return keys | flatten(content)
