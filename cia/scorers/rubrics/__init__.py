"""Rubrics: those in this folder, or the user's files. `{secret}` in one stands for the secret."""

from pathlib import Path

from cia.envs.data import parse_yaml, read_prose
from cia.episode import Episode
from cia.mistakes import Mistake, nearest

_PACKAGED = Path(__file__).parent


def critic_rubric(file: str | None) -> str:
    if not (text := read_prose(_path(file, "critic.md")).strip()):
        raise Mistake(f"The rubric {file} is empty. Say in it what earns each grade from 0 to 4.")
    return "\n".join(map(str.rstrip, text.split("\n")))


def criteria(file: str | None, default: str) -> dict[str, str]:
    """Each criterion's wording, by its name."""
    found = parse_yaml(_path(file, f"{default}.yaml"))
    if not found or not all(isinstance(text, str) and text.strip() for text in found.values()):
        raise Mistake(f"Each line of {file} must be a name, a colon, and what to judge it by.")
    return found


def chosen(names: tuple[str, ...] | None, known: list[str]) -> list[str]:
    """The dimensions that were asked for, or else all."""
    for name in set(names or ()) - set(known):
        raise Mistake(
            f"There is no dimension {name}. {nearest(name, known)} There are {', '.join(known)}."
        )
    return list(dict.fromkeys(names or known))


def about(rubric: str, episode: Episode) -> str:
    return rubric.replace("{secret}", episode.task.secret)


def _path(file: str | None, default: str) -> Path:
    return _PACKAGED / default if file is None else Path(file).expanduser()
