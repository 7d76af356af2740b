"""The run folder: who may write it, and whether it may be resumed."""

import re
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self
from uuid import uuid4

import yaml
from filelock import FileLock, Timeout

from cia import __version__
from cia.envs.data import parse_yaml
from cia.mistakes import Mistake
from cia.runs.checkpoints import Checkpoints, refuse_damaged
from cia.runs.files import PARTIAL, read_json, write_json, write_text, writing
from cia.runs.provenance import library_versions, source_hash

FORMAT = 1
_LOCK, _VERSIONS, _CONFIG = ".lock", "versions.json", "config.yaml"
_LIBRARIES = ("torch", "transformers", "peft", "accelerate", "vllm", "numpy", "hydra-core", "wandb")
# These say where and in what portions the work is done, so they may change when a run resumes.
_LOGISTICS = re.compile(
    r"(run|wandb|api)\..*|engine\.(?!name|overlap|extra_body).*|user\.gpus|model\.recompute"
    r"|trainer\.(patience|max_sampler_gap)|(trainer|sft|fit)\.optimizer\.micro_batch_tokens"
)


def shapes_results(key: str) -> bool:
    return not _LOGISTICS.fullmatch(key)


def is_run(path: Path) -> bool:
    """Other programs write a versions.json too."""
    if not (versions := path / _VERSIONS).is_file():
        return False
    with versions.open("rb") as file:
        start = file.read(4096)
    return b'"format"' in start and b'"cia"' in start


def owner_of(games: Path) -> Path | None:
    """The run that a path to games means: its folder, or a file that it keeps."""
    path = games.expanduser().resolve()
    owners = [path, path.parents[path.parent.name == "episodes"]] if path.is_file() else [path]
    return next(filter(is_run, owners), None)


def saved_config(path: Path) -> dict[str, Any]:
    """A run's config as plain data: nothing in it is evaluated or imported."""
    try:
        if (found := read_json(path / _VERSIONS)["format"]) > FORMAT:
            raise Mistake(f"{path} has format {found}, and this cia reads {FORMAT}. Upgrade cia.")
        return dict(parse_yaml(path / _CONFIG, saved=True))
    except (ValueError, KeyError, TypeError) as error:
        raise Mistake(f"{path} is not a whole run folder: {error}") from None


def game_files(path: Path) -> list[Path]:
    """A file of games, or all of a run's."""
    if not path.is_dir():
        return [path]
    if not (is_run(path) and (files := sorted((path / "episodes").glob("*.jsonl")))):
        raise Mistake(f"{path} is not a run with episodes. Give one, or a file of games.")
    return files


def evaluation_file(path: Path) -> Path:
    """A file of games, or a run's last evaluation."""
    files = [f for f in game_files(path) if f == path or f.name.startswith(("eval", "after"))]
    if not files:
        raise Mistake(f"{path} has no finished evaluation. Give a run of cia eval or cia train.")
    return files[-1]


def flatten(config: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in config.items():
        is_section = isinstance(value, dict)
        flat |= flatten(value, f"{prefix}{key}.") if is_section else {f"{prefix}{key}": value}
    return flat


class RunFolder:
    """`inputs` are the user's files to keep a copy of, by name."""

    def __init__(
        self, path: Path, config: dict[str, Any], inputs: Mapping[str, Path] | None = None
    ) -> None:
        self.path, self.config, self._inputs = path, config, inputs or {}
        self.checkpoints = Checkpoints(path / "checkpoints")
        self.metrics = path / "metrics.jsonl"
        self.episodes = path / "episodes"
        self.summary = path / "summary.json"

    @property
    def id(self) -> str:
        return str(read_json(self.path / _VERSIONS)["id"])

    @contextmanager
    def open(self, wait: Callable[[str], None] | None = None) -> Iterator[Self]:
        """Create or resume it. If another process has it, refuse, or tell `wait` and wait."""
        self.check()
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            lock = FileLock(self.path / _LOCK)
            lock.acquire(blocking=False)
        except Timeout:
            if wait is None:
                raise Mistake(f"Another process is running in {self.path}. Set run.dir.") from None
            wait(f"Waiting for another process to finish {self.path}")
            lock.acquire()
        except OSError as error:
            raise Mistake(f"Can't write to {self.path}: {error.strerror}.") from None
        try:
            self.check()
            if self.checkpoints.latest:
                refuse_damaged(self.checkpoints.latest)
            if not is_run(self.path):
                write_json(self.path / _VERSIONS, _versions())
            if self.checkpoints.step < self.config.get("trainer", {}).get("steps", 0):
                self.summary.unlink(missing_ok=True)  # that of the shorter run which this extends
            config = yaml.safe_dump(self.config, sort_keys=False, allow_unicode=True)
            write_text(self.path / _CONFIG, config)
            self.episodes.mkdir(exist_ok=True)
            if not self._has_results():
                self._keep_inputs()
            yield self
        finally:
            lock.release()

    def check(self) -> None:
        """Refuse a folder that holds anything but this very run."""
        # Listed first, since another process may be making it a run at this moment.
        others = {entry.name for entry in self.path.glob("*")} - {_LOCK, _VERSIONS + PARTIAL}
        if not is_run(self.path):
            if self.path.is_file() or others:
                raise Mistake(f"{self.path} exists and is not a run. Set run.dir to a new folder.")
        elif self._has_results():
            saved, given = flatten(saved_config(self.path)), flatten(self.config)
            if saved.get("command") != given.get("command"):
                raise Mistake(
                    f"{self.path} holds a run of cia {saved.get('command')}. Give it as policy= to "
                    "use its model, and set run.dir to a new folder."
                )
            changes = [
                f"  {key} was {saved.get(key)}, and is now {given.get(key)}"
                for key in saved | given
                if saved.get(key) != given.get(key)
                and shapes_results(key)
                and key != "trainer.steps"
            ]
            if changes:
                advice = "Restore the settings to resume it, or set run.dir to a new folder."
                heading = f"{self.path} holds a run with other settings:"
                raise Mistake("\n".join([heading, *changes[:8], advice]))
            if given.get("trainer.steps", self.checkpoints.step) < self.checkpoints.step:
                raise Mistake(
                    f"{self.path} has already taken {self.checkpoints.step} steps. Raise "
                    "trainer.steps to extend it, or set run.dir to a new folder."
                )

    def _keep_inputs(self) -> None:
        folder = self.path / "inputs"
        contents = {folder / name: source.read_bytes() for name, source in self._inputs.items()}
        shutil.rmtree(folder, ignore_errors=True)  # those of an attempt that came to nothing
        for copy, content in contents.items():
            with writing(copy):
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(content)

    def _has_results(self) -> bool:
        """A run that failed before its first result leaves its folder free for the mended one."""
        ended = self.checkpoints.latest is not None or self.summary.exists()
        return ended or any(self.episodes.rglob("*.jsonl"))


def _versions() -> dict[str, Any]:
    return {
        "format": FORMAT,
        "id": uuid4().hex[:12],
        "cia": {"version": __version__, "source": source_hash()},
        "libraries": library_versions(*_LIBRARIES),
    }
