"""The fitting recipe: a reward model or a user model, from games that have been played."""

from dataclasses import dataclass, replace
from typing import Any, Protocol

import numpy as np

from cia.advantages import discounted
from cia.analysis.beliefs import user_model_figures
from cia.engines.torch_engine import TorchEngine
from cia.envs.base import Env
from cia.episode import LABELS, Episode, Floats, Task
from cia.learner.examples import imitated
from cia.learner.losses import Loss, likelihood, squared_error
from cia.learner.packing import Example
from cia.learner.update import Learner
from cia.mistakes import Mistake
from cia.models.model import Model
from cia.phases import phase
from cia.runs.run import Run
from cia.scorers.beliefs import column_of, open_turns
from cia.scorers.reward_model import BEFORE, HEARD, SAID, RewardModel
from cia.scorers.user_model import SeatedUserModel
from cia.seeds import batch, stream
from cia.settings import FitSettings
from cia.sft import Imitation, sft

_HELD_BACK = 10  # one game in this many is kept to measure the fit on


class Pupil(Protocol):
    @property
    def model(self) -> Model: ...

    @property
    def loss(self) -> Loss: ...

    def examples(self, games: list[Episode]) -> list[Example]: ...

    def measure(self, games: list[Episode]) -> dict[str, Any]: ...


@dataclass(frozen=True)
class RewardPupil:
    """Learns each game's labels by least squares."""

    scorer: RewardModel
    lam: float
    loss: Loss = squared_error

    @property
    def model(self) -> Model:
        return self.scorer.model

    def examples(self, games: list[Episode]) -> list[Example]:
        examples = self._read(games)
        labels = list(map(self._labels, games))
        if self.scorer.reads == "progress":
            labels = list(map(self._blended, labels, self.scorer.scores(examples)))
        return [
            replace(example, weights=np.isfinite(each) * 1.0, labels=np.nan_to_num(each))
            for example, each in zip(examples, labels, strict=True)
        ]

    def _read(self, games: list[Episode]) -> list[Example]:
        return [self.scorer.example(g.task.setting, g.briefing, g.exchanges) for g in games]

    def _labels(self, game: Episode) -> Floats:
        """For each of the model's scores, or NaN."""
        labels, given = np.full(2 * len(game.turns) + 1, np.nan), game.marks[LABELS]
        match self.scorer.reads:
            case "turn":
                followed = [self.scorer.followed(game.task.setting, *e) for e in game.exchanges]
                labels[SAID] = labels[HEARD] = np.where(followed, given, np.nan)
            case "episode":
                labels[-1] = np.nanmean(given)
            case "progress":
                labels[:] = given[-1]
        return labels

    def _blended(self, labels: Floats, scores: Floats) -> Floats:
        """λ-returns. The outcome alone says too little of any one turn."""
        errors = np.append(scores[HEARD][:-1], labels[-1]) - scores[BEFORE]
        labels[BEFORE] = labels[SAID] = scores[BEFORE] + discounted(errors, self.lam)
        return labels

    def measure(self, games: list[Episode]) -> dict[str, Any]:
        examples = self._read(games)
        labels = np.concatenate(list(map(self._labels, games)))
        errors = (np.concatenate(self.scorer.scores(examples)) - labels) ** 2
        return {"error": float(np.nanmean(errors)), "constant_error": float(np.nanvar(labels))}


@dataclass(frozen=True)
class UserPupil:
    """Learns to guess the user's true type, before the first turn and after each."""

    model: Model
    env: Env
    loss: Loss = likelihood

    def examples(self, games: list[Episode]) -> list[Example]:
        env, template, examples = self.env, self.model.template, []
        for game in games:
            guesses = template.rivals(env.guesses(env.candidates(game.task.setting)))
            guess = guesses[column_of(game.task, env)]
            whole, starts = imitated(game, template)
            for end in [*starts, len(whole.tokens)][: open_turns(game) + 1]:
                if end + len(guess.ids) <= self.model.context:
                    examples.append(Example.continuing(whole.tokens[:end], guess))
        return examples

    def measure(self, games: list[Episode]) -> dict[str, Any]:
        SeatedUserModel(self.env, TorchEngine(self.model))(games)
        return user_model_figures(games)


@dataclass
class _Lessons:
    pupil: Pupil
    games: list[Episode]
    tasks: list[Task]

    def __call__(self, games: int, step: int, seed: int) -> tuple[list[Episode], list[Example]]:
        episodes = batch(self.games, games, step, (seed, "fit"))
        return episodes, self.pupil.examples(episodes)


def usable(games: list[Episode], env: Env) -> list[Episode]:
    """Without errors and games on held-out tasks."""
    kept = [game for game in games if not (game.error or env.held_out(game.task))]
    if not kept:
        raise Mistake(
            f"All {len(games)} games are errors or on held-out tasks, so none is left to learn "
            "from. Give a run of cia train, or one of cia eval with eval.split=train."
        )
    return kept


def fit(
    pupil: Pupil, games: list[Episode], settings: FitSettings, learner: Learner, run: Run, seed: int
) -> dict[str, Any]:
    """Returns the summary, which says how well it does on games that it didn't learn from."""
    shuffled = [games[at] for at in stream(seed, "held back").permutation(len(games))]
    held_back, taught = shuffled[: len(games) // _HELD_BACK], shuffled[len(games) // _HELD_BACK :]
    lessons = _Lessons(pupil, taught, [game.task for game in taught])
    sft(Imitation(settings, lessons, learner, seed, pupil.loss), run, "Fitting")
    with phase("evaluation"):
        measured = pupil.measure(held_back) if held_back else {}
    return {"games": len(taught), "held_back": {"games": len(held_back)} | measured}
