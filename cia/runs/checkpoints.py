"""A run's checkpoints. Each is complete or absent. The last is kept, and the best on validation."""

import shutil
from collections.abc import Callable
from pathlib import Path

from cia.mistakes import Mistake
from cia.runs.files import PARTIAL, read_json, sync, unwritable, write_json

_PROGRESS = "progress.json"
_BASE = "base"


class Checkpoints:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @property
    def kept(self) -> list[Path]:
        return sorted(self._folder.glob("step-" + "[0-9]" * 6), key=step_of)

    @property
    def latest(self) -> Path | None:
        return max(self.kept, key=step_of, default=None)

    @property
    def step(self) -> int:
        return step_of(self.latest) if self.latest else 0

    @property
    def seconds(self) -> float:
        """How long the run had taken at the latest checkpoint."""
        return float(read_json(self.latest / _PROGRESS)["seconds"]) if self.latest else 0.0

    @property
    def phases(self) -> dict[str, float]:
        """Those seconds, by phase."""
        return dict(read_json(self.latest / _PROGRESS).get("phases", {})) if self.latest else {}

    @property
    def best(self) -> tuple[float, Path] | None:
        """With its success on validation. Of equals, the later."""
        scores = ((read_json(each / _PROGRESS).get("validation"), each) for each in self.kept)
        return max(((score, each) for score, each in scores if score is not None), default=None)

    def save(
        self,
        step: int,
        seconds: float,
        write: Callable[[Path], None],
        validation: float | None = None,
        phases: dict[str, float] | None = None,
    ) -> None:
        final = self._folder / f"step-{step:06d}"
        partial = final.with_name(final.name + PARTIAL)
        shutil.rmtree(partial, ignore_errors=True)
        try:
            partial.mkdir(parents=True)
            write(partial)
            files = (path for path in partial.rglob("*") if path.is_file())
            sizes = {path.relative_to(partial).as_posix(): path.stat().st_size for path in files}
            progress = {"step": step, "seconds": seconds, "validation": validation, "sizes": sizes}
            write_json(partial / _PROGRESS, progress | {"phases": phases or {}})
            self._keep_base(partial)
            _publish(partial, final)
        except Exception as error:  # torch, safetensors and tokenizers each raise their own kind
            failure = unwritable(final, error)
            shutil.rmtree(partial, ignore_errors=True)
            raise failure from None
        self.prune()

    def rate(self, validation: float) -> None:
        """Give the latest its success on validation."""
        assert self.latest is not None
        path = self.latest / _PROGRESS
        write_json(path, read_json(path) | {"validation": validation})
        self.prune()

    def prune(self) -> None:
        wanted = {self.latest, *(self.best or ())}
        for older in set(self.kept) - wanted:  # so that none is ever seen half removed
            shutil.rmtree(doomed := older.with_name(older.name + PARTIAL), ignore_errors=True)
            older.rename(doomed)
        for partial in self._folder.glob(f"*{PARTIAL}"):
            shutil.rmtree(partial)

    def _keep_base(self, checkpoint: Path) -> None:
        """Copy an adapter's base if another run owns it, since that run may move on or go."""
        base = adapter_base(checkpoint)
        kept = self._folder / _BASE
        if base and not kept.exists() and (Path(base) / _PROGRESS).exists():
            partial = kept.with_name(_BASE + PARTIAL)
            shutil.copytree(
                base, partial, ignore=shutil.ignore_patterns("*.pt"), dirs_exist_ok=True
            )
            _publish(partial, kept)


def refuse_damaged(checkpoint: Path) -> None:
    """As an interrupted copy leaves one. A copy with no optimizer can still be evaluated."""
    for name, size in read_json(checkpoint / _PROGRESS).get("sizes", {}).items():
        path = checkpoint / name
        found = path.stat().st_size if path.exists() else None
        if found != size and not (found is None and name.endswith(".pt")):
            state = "is missing" if found is None else f"has {found:,} of its {size:,} bytes"
            earlier = len(Checkpoints(checkpoint.parent).kept) > 1
            raise Mistake(
                f"{path} {state}. Copy it again, or remove {checkpoint} to go back to "
                + ("the checkpoint before it." if earlier else "the start.")
            )


def adapter_base(folder: Path) -> str | None:
    """The model that the adapter in this folder belongs on, or None if it holds no adapter."""
    if not (config := folder / "adapter_config.json").is_file():
        return None
    if (folder / _PROGRESS).exists() and (kept := folder.parent / _BASE).is_dir():
        return str(kept)
    return str(read_json(config)["base_model_name_or_path"])


def adapter_rank(folder: Path) -> int:
    """0 if it holds no adapter."""
    config = folder / "adapter_config.json"
    return int(read_json(config)["r"]) if config.is_file() else 0


def step_of(checkpoint: Path) -> int:
    return int(checkpoint.name.removeprefix("step-"))


def _publish(partial: Path, final: Path) -> None:
    for path in (*partial.rglob("*"), partial):
        sync(path)
    partial.rename(final)
    sync(final.parent)
