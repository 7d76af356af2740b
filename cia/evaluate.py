"""The evaluation recipe: several samples of each task of a split."""

from dataclasses import dataclass

from cia.envs.base import Env
from cia.episode import Episode, Group, Task
from cia.rollout import Rollout
from cia.runs.display import Display
from cia.seeds import digest
from cia.settings import EvalSettings


@dataclass(frozen=True)
class Evaluation:
    settings: EvalSettings
    seed: int
    display: Display

    def tasks(self, env: Env) -> list[Task]:
        """A cap picks the same tasks for every seed, so that runs can be paired."""
        shuffled = sorted(env.split(self.settings.split), key=lambda task: digest("eval", task.id))
        return shuffled[: self.settings.tasks]

    def __call__(self, rollout: Rollout, title: str) -> list[Group]:
        tasks, samples = self.tasks(rollout.env), self.settings.samples
        total = count = 0.0
        with self.display.progress(title, len(tasks) * samples) as advance:

            def watch(episode: Episode) -> None:
                nonlocal total, count
                total, count = total + episode.success, count + (episode.stop != "error")
                advance(f"success {total / max(count, 1):.0%}")

            return rollout(tasks, samples, (self.seed, "eval"), watch)
