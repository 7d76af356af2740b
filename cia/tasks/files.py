"""Finds the files that `env.tasks`, `env.validation` and `env.test` name, and deals their tasks."""

from collections.abc import Callable, Iterable
from pathlib import Path

from cia.episode import Split, Task
from cia.mistakes import Mistake, nearest
from cia.runs.files import cache_folder
from cia.tasks import paper
from cia.tasks.rows import Rows
from cia.tasks.splits import USUAL, Splits, draw_splits

Entry = tuple[Task, Split | None]  # a task, and its split if the file gives one
_SPLITS: dict[str, Split] = {
    "train": "train",
    "training": "train",
    "validation": "validation",
    "valid": "validation",
    "val": "validation",
    "dev": "validation",
    "test": "test",
}
_SUFFIXES = (".txt", ".csv", ".tsv", ".jsonl", ".json")
_SHOWN = 5


class TaskFiles:
    def __init__(
        self, tasks: str | None, validation: str | None, test: str | None, published: str | None
    ) -> None:
        self.used = False
        self._sources: dict[Split, Path] = {}
        if tasks == "paper":
            self._sources = paper.task_files(published)
        elif tasks is not None:
            self._sources = (
                _in_folder(Path(tasks)) if Path(tasks).is_dir() else {"train": Path(tasks)}
            )
        if validation:
            self._sources["validation"] = Path(validation)
        if test:
            self._sources["test"] = Path(test)

    @property
    def own(self) -> dict[Split, Path]:
        """Those that are not the papers' downloads."""
        downloads = cache_folder("paper")
        return {split: path for split, path in self._sources.items() if path.parent != downloads}

    @property
    def paths(self) -> list[Path]:
        return list(self._sources.values())

    def read(self, reader: Callable[[Path], Iterable[Entry]]) -> list[Entry]:
        """A task of the main file has no split unless it says so, since some may be drawn."""
        self.used = True
        return [
            (task, said if split == "train" else split)
            for split, path in self._sources.items()
            for task, said in reader(path)
        ]


def split_column(rows: Rows) -> list[Split | None]:
    names = [name.lower() for name in rows.column("split")]
    for row, name in enumerate(names):
        if name and name not in _SPLITS:
            raise Mistake(f"{rows.where(row)}: there is no split {name}. {nearest(name, _SPLITS)}")
    return list(map(_SPLITS.get, names))


def deal(
    entries: list[Entry], by: Callable[[Task], str], split_seed: int, hold_out: bool
) -> tuple[Splits, list[str]]:
    """The splits, and what a run should say of them. Tasks alike `by` have the same secret."""
    given = {split for _, split in entries}
    if not hold_out:
        tasks = list({task.id: task for task, _ in entries}.values())
        note = (
            f"It trains on all {len(tasks)} tasks, names included, and is evaluated on fresh "
            "conversations about the same ones. env.hold_out=true holds some out."
        )
        return {"train": tasks, "validation": tasks, "test": tasks}, [note]

    claims: dict[str, set[Split]] = {}
    for task, split in entries:
        claims.setdefault(by(task), set()).add(split or "train")
    splits: Splits = {"train": [], "validation": [], "test": []}
    free: list[Task] = []
    seen: set[str] = set()
    twice: dict[str, str] = {}
    for task, split in entries:
        key = by(task)
        if len(claims[key]) > 1:
            twice.setdefault(key, task.secret)
            if split != ("test" if "test" in claims[key] else "validation"):
                continue
        if task.id not in seen:
            seen.add(task.id)
            (splits[split] if split else free).append(task)
    trained = {by(task) for task in splits["train"]}
    splits["train"] += [task for task in free if by(task) in trained]
    shares = [split for split in USUAL if split == "train" or split not in given]
    shares += ["train"] * (len(USUAL) - len(shares))
    drawn = draw_splits([task for task in free if by(task) not in trained], split_seed, by, shares)
    for split, tasks in drawn.items():
        splits[split] += tasks
    notes = [f"In two splits, and so kept out of training: {some(list(twice.values()))}."]
    return splits, notes * bool(twice)


def some(names: list[str]) -> str:
    """How many secrets, and the first few."""
    more = ", …" * (len(names) > _SHOWN)
    return f"{len(names):,} secret{'s' * (len(names) != 1)} ({', '.join(names[:_SHOWN])}{more})"


def _in_folder(folder: Path) -> dict[Split, Path]:
    sources: dict[Split, Path] = {}
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() in _SUFFIXES and (split := _SPLITS.get(path.stem.lower())):
            if split in sources:
                raise Mistake(f"{sources[split]} and {path} are both its {split} tasks. Keep one.")
            sources[split] = path
    if "train" not in sources:
        raise Mistake(f"{folder} has no file named train, such as train.txt or train.csv.")
    return {split: sources[split] for split in ("train", "validation", "test") if split in sources}
