"""The supervised recipe: imitate a file of games, or a scripted teacher."""

from dataclasses import dataclass
from functools import partial
from typing import Protocol

import numpy as np

from cia.engines.template import ChatTemplate
from cia.envs.base import Env
from cia.episode import Episode, Task
from cia.learner.examples import GuessLessons, imitated
from cia.learner.losses import Loss, likelihood
from cia.learner.packing import Example
from cia.learner.update import Learner
from cia.mistakes import Mistake
from cia.models.model import Model
from cia.phases import phase
from cia.policies import ScriptedPolicy
from cia.rollout import Rollout
from cia.runs.run import Run, Step
from cia.scorers.beliefs import ExactBelief
from cia.seeds import batch, stream
from cia.settings import SftSettings


class Lessons(Protocol):
    tasks: list[Task]

    def __call__(self, games: int, step: int, seed: int) -> tuple[list[Episode], list[Example]]:
        """A step's games, and the examples made of them."""


class Demonstrations:
    """Recorded games, without those on held-out secrets and those that the model can't take."""

    def __init__(
        self, games: list[Episode], env: Env, model: Model, mask_name: bool = False
    ) -> None:
        self._imitate = partial(imitated, template=model.template, mask_name=mask_name)
        self._games: list[Episode] = []
        self.dropped = {"held_out": 0, "blank": 0, "too_long": 0}
        for game in games:
            if game.error:
                self.dropped["blank"] += 1
            elif env.held_out(game.task):
                self.dropped["held_out"] += 1
            elif not len((example := self._imitate(game)[0]).targets):
                self.dropped["blank"] += 1
            elif len(example.needed) > model.context:
                self.dropped["too_long"] += 1
            else:
                self._games.append(game)
        self.tasks = [game.task for game in self._games]
        if not self._games:
            raise Mistake(
                f"No game is left to learn from. Of {len(games)}, {self.describe_dropped()}."
            )

    def __len__(self) -> int:
        return len(self._games)

    def describe_dropped(self) -> str:
        return (
            "{held_out} are on held-out secrets, {blank} are blank and {too_long} are longer than "
            "the model's context"
        ).format_map(self.dropped)

    def __call__(self, games: int, step: int, seed: int) -> tuple[list[Episode], list[Example]]:
        episodes = batch(self._games, games, step, (seed, "demonstrations"))
        return episodes, [self._imitate(episode)[0] for episode in episodes]


class TeacherGames:
    """Fresh games on every task of `env`.

    Unless names are masked, the exact posterior is taught before each turn too.
    """

    def __init__(self, env: Env, template: ChatTemplate, mask_name: bool = False) -> None:
        self._rollout = Rollout(env, ScriptedPolicy(env, "teacher"), ExactBelief())
        self.tasks = env.all_tasks
        self._template, self._mask_name = template, mask_name
        self._env = env
        self._lessons = GuessLessons([template.guess(*env.guess(each)) for each in env.secrets])

    def __call__(self, games: int, step: int, seed: int) -> tuple[list[Episode], list[Example]]:
        tasks = batch(self.tasks, games, step, (seed, "teacher"))
        episodes = [episode for (episode,) in self._rollout(tasks, 1, (seed, "teacher", step))]
        rng = stream(seed, "lessons", step)
        examples = []
        for episode in episodes:
            assert episode.beliefs is not None
            game, starts = imitated(episode, self._template, self._mask_name)
            examples.append(game)
            if self._mask_name:
                continue
            beliefs = np.zeros((len(episode.turns) + 1, len(self._env.secrets)))
            beliefs[:, self._env.world(episode.task.setting).open] = np.exp(episode.beliefs.log_p)
            for start, belief in zip(starts, beliefs, strict=False):
                examples.append(self._lessons(game.tokens[:start], belief, rng))
        return episodes, examples


@dataclass(frozen=True)
class Imitation:
    settings: SftSettings
    lessons: Lessons
    learner: Learner
    seed: int = 0
    loss: Loss = likelihood

    def step(self, number: int) -> Step:
        settings = self.settings
        with phase("lessons"):
            episodes, examples = self.lessons(settings.games, number, self.seed)
        tokens = float(sum(example.weights.sum() for example in examples))
        warmup = min(1.0, number / max(settings.warmup_steps, 1))
        decay = 1 - (number - 1) / settings.steps
        with phase("update"):
            figures = self.learner.update(examples, self.loss, tokens, warmup * decay)
        return Step(figures | {"success": sum(each.success for each in episodes) / len(episodes)})


def sft(imitation: Imitation, run: Run, title: str = "Imitating") -> None:
    run.steps(title, imitation.settings.steps, imitation.step, imitation.learner, shown="loss")
