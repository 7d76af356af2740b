"""The half of an environment that holds its tasks, and knows which of them are held out."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self

from cia.envs.names import Names
from cia.episode import Split, Task
from cia.mistakes import Mistake
from cia.tasks.files import TaskFiles, some
from cia.tasks.splits import Splits


@dataclass(eq=False, kw_only=True)
class TaskSet(ABC):
    split_seed: int = 0
    tasks: str | None = None
    validation: str | None = None
    test: str | None = None
    hold_out: bool | None = None

    PUBLISHED: ClassVar[str | None] = None  # which of the papers' files `paper` means
    FREE_TEXT: ClassVar[bool] = False  # only a model can play the user

    def __post_init__(self) -> None:
        if self.tasks is None and (self.validation or self.test or self.hold_out is not None):
            raise Mistake("env.validation, env.test and env.hold_out need env.tasks to be set.")
        self.notes: list[str] = []  # what a run should say about its tasks
        self.files = TaskFiles(self.tasks, self.validation, self.test, self.PUBLISHED)
        self._play_on(self.make_tasks())
        if self.tasks and not self.files.used:
            raise Mistake("This environment makes its own tasks, so it doesn't read env.tasks.")

    @abstractmethod
    def make_tasks(self) -> Splits: ...

    def _play_on(self, splits: Splits) -> None:
        self._splits = splits
        self._by_id = {task.id: task for tasks in splits.values() for task in tasks}
        self.all_tasks = sorted(self._by_id.values(), key=lambda task: task.id)
        self.by_setting: dict[Any, list[Task]] = {}
        for task in self.all_tasks:
            self.by_setting.setdefault(task.setting, []).append(task)

    def split(self, name: Split) -> list[Task]:
        return self._splits[name]

    @cached_property
    def secrets(self) -> Sequence[str]:
        """Every secret of the world, whatever its split."""
        return sorted({task.secret for task in self.all_tasks})

    @cached_property
    def secret_index(self) -> dict[str, int]:
        return {secret: at for at, secret in enumerate(self.secrets)}

    @cached_property
    def names(self) -> Names:
        return Names(self.secrets)

    def has_task(self, task: Task) -> bool:
        return self._by_id.get(task.id) == task

    def task(self, id: str, secret: str) -> Task:
        """The task of a recorded game. Its secret need not be one of this world's."""
        if (known := self._by_id.get(id)) and known.secret == secret:
            return known
        alike = self._by_secret.get(self.names.find(secret) or "", self.all_tasks[0])
        return Task(id, secret, alike.setting, alike.traits)

    @cached_property
    def _by_secret(self) -> dict[str, Task]:
        return {task.secret: task for task in self.all_tasks}

    @cached_property
    def held_out_secrets(self) -> set[str]:
        """Those that training never sees. Where all splits share their answers, there are none."""
        return {task.secret for task in self.all_tasks} - {t.secret for t in self.split("train")}

    @cached_property
    def _held_out_ids(self) -> set[str]:
        return self._by_id.keys() - {task.id for task in self.split("train")}

    @property
    def holds_out(self) -> bool:
        """False if evaluation is on the very tasks that are trained on."""
        return bool(self._held_out_ids)

    def held_out(self, task: Task) -> bool:
        """Whether a task, however its secret is spelt, belongs to validation or test alone."""
        secret = self.names.find(task.secret)
        return task.id in self._held_out_ids or secret in self.held_out_secrets

    def leave_out(self, trained: Sequence[Task]) -> None:
        """Keep what an earlier run trained on out of validation and test."""
        ids = {task.id for task in trained} & self._held_out_ids
        secrets = {self.names.find(task.secret) for task in trained} & self.held_out_secrets
        if seen := {t: None for t in self.all_tasks if t.id in ids or t.secret in secrets}:
            self._splits = {
                name: [t for t in each if t not in seen] for name, each in self._splits.items()
            }
            self.notes.append(
                f"Left out of evaluation, since the policy trained on them: "
                f"{some([task.secret for task in seen])}."
            )

    def training_world(self) -> Self:
        """This environment as if its training tasks were the only ones."""
        _ = self.secrets
        world = copy.copy(self)
        world._play_on({"train": self.split("train"), "validation": [], "test": []})
        return world

    def pretraining_world(self) -> Self:
        """What a warm start teaches: held-out secrets too, where playing takes knowing them."""
        return self if self.held_out_secrets and not self.FREE_TEXT else self.training_world()
