"""Reads the command line's overrides, and explains the ones that name nothing."""

import re
from collections.abc import Iterable
from pathlib import Path

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Override, Quote, QuotedString
from hydra.errors import HydraException

from cia.mistakes import Mistake, nearest

_PACKAGE = Path(__file__).parents[1]
CONF = _PACKAGE / "conf" if (_PACKAGE / "conf").is_dir() else _PACKAGE.parent / "conf"
GROUPS = ("env", "user", "belief", "reward", "trainer", "search", "engine", "model", "experiment")
PATHS = (
    *("policy", "data", "run.dir", "model.name", "user.model", "judge.model"),
    *("env.tasks", "env.validation", "env.test", "env.prompts"),
    *("user.url", "judge.url", "engine.url", "belief.url", "belief.model", "search.model"),
    *("reward.term.model", "reward.term.rubric", "reward.term.function"),
)


def parse(arguments: list[str], sweep: bool, own: Path | None = None) -> list[Override]:
    """`own` is the user's folder of config groups."""
    overrides = [_parse(argument) for argument in arguments]
    for override in overrides:
        key = override.key_or_group
        if override.is_delete():
            raise Mistake(
                f"{key} needs a value, so it can't be removed. Set it with {key}=<value>."
            )
        if override.is_sweep_override() and not sweep:
            raise Mistake(f"{override.input_line} has several values. Add -m to sweep over them.")
        if key in GROUPS:
            folders = [folder / key for folder in (CONF, own) if folder]
            options = sorted(path.stem for each in folders for path in each.glob("[!_]*.yaml"))
            for value in set(values(override)) - set(options):
                raise Mistake(
                    f"There is no {key}={value}. {nearest(value, options)}\n"
                    f"The options for {key} are {', '.join(options)}."
                    + " Name a hub id, a folder or a run with policy=." * (key == "model")
                    + " Add your own with --config-dir." * (key == "env")
                )
    return overrides


def values(override: Override) -> list[str]:
    """Each value that the override gives its key, as text."""
    given = override.sweep_iterator() if override.is_sweep_override() else [override.value()]
    return [value.text if isinstance(value, QuotedString) else str(value) for value in given]


def key_of(line: str) -> str:
    return line.partition("=")[0].lstrip("+")


def quoted(key: str, value: object) -> str:
    return f"{key}={QuotedString(str(value), Quote.single).with_quotes()}"


def as_typed(line: str) -> str:
    """Without the quotes that `parse` puts around a path."""
    key, _, value = line.partition("=")
    inside = re.fullmatch(r"'([^'\",\\]*)'", value)
    return f"{key}={inside[1]}" if key in PATHS and inside else line


def unknown_key(key: str, known: Iterable[str]) -> Mistake:
    keys = [*GROUPS, *known]
    section, _, last = key.rpartition(".")
    same_ending = [each for each in keys if each.startswith(section) and each.endswith(f".{last}")]
    advice = f"Did you mean {' or '.join(same_ending)}?" if same_ending else nearest(key, keys)
    return Mistake(f"There is no setting {key}. {advice}")


def _parse(argument: str) -> Override:
    parser = OverridesParser.create()
    key, equals, value = argument.partition("=")
    if not equals and not key.startswith("~"):
        raise Mistake(
            f"{argument} is not a setting. Write key=value, as in policy=RUN or data=FILE."
        )
    is_list = key == "engine.url" and value.startswith("[")
    if key in PATHS and not {*"'\","} & {*value} and value != "null" and not is_list:
        # Hydra's grammar would refuse a path with accents or brackets, and read 007 as a number.
        argument = quoted(key, value)
    try:
        return parser.parse_overrides([argument])[0]
    except HydraException:
        raise Mistake(
            f"Can't read {argument}. Write a setting as key=value, and put a value with unusual "
            "characters in quotes: \"key='value'\"."
        ) from None
