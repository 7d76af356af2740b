"""Reads the YAML files that hold an environment's tables and prompts."""

from pathlib import Path
from typing import Any

import yaml

from cia.mistakes import Mistake


def read_yaml(path: Path) -> dict[str, Any]:
    """The base loader keeps names such as "no" and "007" as text."""
    try:
        content = yaml.load(path.read_bytes(), yaml.CBaseLoader)
    except OSError as error:
        raise Mistake(f"Can't read {path}: {error.strerror}.") from None
    except yaml.YAMLError as error:
        raise Mistake(f"{path} is not valid YAML: {error}") from None
    if not isinstance(content, dict):
        raise Mistake(f"{path} must be YAML with `name: value` lines.")
    return content
