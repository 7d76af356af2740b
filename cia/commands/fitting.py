"""Fits a reward model or a user model into a run folder: `cia fit`'s own, or one inside a run."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from cia.commands.engines import Engines
from cia.commands.user import Chats
from cia.commands.weights import job_model, job_weights
from cia.config.job import Job
from cia.config.scoring import dimensions_of, kind_of
from cia.engines.base import Engine
from cia.episode import LABELS, Episode
from cia.fit import Pupil, RewardPupil, UserPupil, fit, usable
from cia.learner.update import Learner
from cia.machine import give_back_memory
from cia.models.headed import HeadedModel
from cia.phases import phase, timed
from cia.policies import ModelPolicy
from cia.rewards.process import Fitted, Orm, Prm, Sotopia
from cia.rollout import Rollout, check_errors, scored
from cia.runs.display import Display
from cia.runs.fitted import FittedRun, Reads, fitted_run
from cia.runs.folder import RunFolder
from cia.runs.run import Run
from cia.runs.trained import record_training
from cia.scorers import Scorer, attribution
from cia.scorers.critic import CriticScorer
from cia.scorers.reward_model import RewardModel
from cia.scorers.rubrics import critic_rubric
from cia.seeds import batch

_SHAPING = ("choices", "seed", "env", "user", "judge", "model", "fit", "inputs")


@dataclass
class Fitter:
    """With no `given` games, the starting policy plays some on training tasks."""

    job: Job
    started: Engines
    chats: Chats
    display: Display
    given: list[Episode] | None = None

    def all_needed(self) -> dict[str, FittedRun]:
        """The job's reward models. Those that it doesn't name are fitted inside its folder."""
        job, fitted = self.job, dict(self.job.scoring.fitted)
        for name, term in job.scoring.unfitted.items():
            config = {k: v for k, v in job.folder.config.items() if k in _SHAPING}
            config |= {"command": "fit", "reward": {"term": repr(term)}}
            folder = RunFolder(job.folder.path / "fitted" / name, config)
            with phase("fitting"), self._inside(folder) as run:
                if not job.team.agree(folder.summary.exists()):
                    self.display.note(f"No model is named for {name}, so one is fitted first")
                    self.into(folder, run, term)
            fitted[name] = fitted_run(folder.path, [kind_of(term)])
            give_back_memory()
        return fitted

    @contextmanager
    def _inside(self, folder: RunFolder) -> Iterator[Run]:
        team = self.job.team
        with folder.open() if team.leads else nullcontext():
            team.wait()
            every = self.job.run.checkpoint_seconds
            run = Run(folder, self.display, checkpoint_seconds=every, team=team)
            with timed(run.phases):
                yield run
        team.wait()

    def into(self, folder: RunFolder, run: Run, term: Fitted | None) -> None:
        """With no `term`, it is a user model."""
        job = self.job
        if not (saved := run.evaluation("games", job.env)).finished:
            saved.add([self._labelled(term)], last=True)
        games = [game for group in saved.groups for game in group]
        if job.team.leads:
            record_training(folder.path, job.parent, job.choices["env"], (g.task for g in games))
        checkpoint = folder.checkpoints.latest
        model = job_model(job, job_weights(job, self.display, checkpoint, self.started.check))
        summary: dict[str, Any] = {"kind": kind_of(term) if term else "user_model"}
        pupil: Pupil = UserPupil(model, job.env)
        if term:
            summary |= {"reads": (reads := _reads(term)), "mask_name": job.fit.mask_name}
            budget, headed = job.fit.optimizer.micro_batch_tokens, HeadedModel.on(model, checkpoint)
            scorer = RewardModel(headed, job.env, reads, job.fit.mask_name, budget)
            pupil = RewardPupil(scorer, job.fit.lam)
        learner = Learner(
            pupil.model, job.fit.optimizer, job.team, "fit.optimizer", self.started.check
        )
        summary |= fit(pupil, games, job.fit, learner, run, job.seed)
        run.finish(summary | {"episodes": 0 if self.given else job.fit.episodes})

    def _labelled(self, term: Fitted | None) -> list[Episode]:
        job, team = self.job, self.job.team
        games = [replace(game, marks=dict(game.marks)) for game in self.given or self._played]
        if labeller := self._labeller(term):
            self.display.note(f"Labelling {len(games):,} games")
            shares = team.gather(scored(list(team.share(games)), [labeller]))
            check_errors(games := [game for share in shares for game in share])
            games = usable(games, job.env)
        if isinstance(term, Sotopia):
            attribution.label(games, list(dimensions_of(term, job.env)))
        elif isinstance(term, Orm | Prm) and term.labels == "outcome":
            for game in games:
                game.marks[LABELS] = np.full(len(game.turns), game.success)
        return games

    def _labeller(self, term: Fitted | None) -> Scorer | None:
        job = self.job
        if isinstance(term, Sotopia):
            dimensions = dimensions_of(term, job.env)
            if term.attribution == "rules":
                return attribution.RuledAttribution(job.env, list(dimensions))
            return attribution.JudgedAttribution(self.chats.grader(job.judge), dimensions)
        if isinstance(term, Orm | Prm) and term.labels == "critic":
            return CriticScorer(LABELS, self.chats.grader(job.judge), critic_rubric(term.rubric))
        return None

    @cached_property
    @phase("rollout")
    def _played(self) -> list[Episode]:
        job, seed = self.job, (self.job.seed, "fit")
        policy = ModelPolicy(self._engine(), job.fit.sampling)
        rollout = Rollout(job.env, policy, None, self.chats.user(), job.team)
        tasks = batch(job.env.split("train"), job.fit.episodes, 1, seed)
        with self.display.progress("Playing", len(job.team.share(tasks))) as advance:
            groups = rollout(tasks, 1, seed, lambda _: advance(""))
        return usable([game for group in groups for game in group], job.env)

    def _engine(self) -> Engine:
        job = self.job
        if job.command != "train":
            return self.started.policy()
        model = job_model(job, job_weights(job, self.display, watch=self.started.check))
        (engine := self.started.following(model)).load(model, 0)
        return engine


def _reads(term: Fitted) -> Reads:
    if isinstance(term, Orm):
        return "episode"
    return "progress" if isinstance(term, Prm) and term.labels == "outcome" else "turn"
