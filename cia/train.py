"""The RL recipe: tasks → rollout → scorers → rewards → advantages → learner → new weights."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path
from statistics import fmean
from typing import Any

from torch import nn

from cia.advantages import Gae
from cia.analysis.audit import ABOUT, as_metrics, findings
from cia.analysis.channels import reward_figures
from cia.analysis.lenience import as_counted
from cia.analysis.metrics import compare, step_figures, success_rates
from cia.engines.base import Engine
from cia.envs.base import Env
from cia.envs.game import User
from cia.episode import Episode, Group, PerTurn, Rewards, played
from cia.evaluate import Evaluation, summary_of
from cia.games import as_rewarded, as_saved
from cia.guards import is_idle, refuse_gap, refuse_idling, signal
from cia.learner.examples import reinforced
from cia.learner.losses import ClippedPolicyGradient
from cia.learner.update import Learner
from cia.mistakes import Mistake
from cia.phases import phase
from cia.policies import ModelPolicy
from cia.rewards.reward import Reward
from cia.rollout import Rollout
from cia.runs.run import Run, Step
from cia.runs.signals import held
from cia.scorers import Scorer
from cia.scorers.beliefs import BeliefSource, ExactBelief, OwnBelief
from cia.scorers.istar import ImplicitReward
from cia.scorers.values import VALUE, Values
from cia.seeds import batch
from cia.settings import TrainerSettings


@dataclass
class Trainer:
    settings: TrainerSettings
    env: Env
    engine: Engine
    belief: BeliefSource | None  # none where a user model holds it
    reward: Reward
    learner: Learner
    seed: int = 0
    reference: nn.Module | None = None  # the starting policy, which a KL term needs
    user: User | None = None  # none is `facts`
    overlap: bool = False  # play the next step during this one's update, so one step stale
    scorers: Sequence[Scorer] = ()  # frozen, so they are part of the rollout
    implicit: Sequence[ImplicitReward] = ()  # these and `values` learn as the policy does
    values: Values | None = None
    _ahead: Future[list[Episode]] | None = field(default=None, init=False)

    def step(self, number: int, pause: bool = False) -> Step:
        """After a step that is to `pause`, the engine is idle and has the new weights."""
        several = self.learner.team.size > 1  # alone, it can stop here with nothing changed
        with phase("rollout"), held(several):
            sampled = self._sample(number, pause)
        groups = played(sampled)
        with phase("update"):
            figures = step_figures(_flat(sampled))
            for scorer in self.implicit:
                with phase("scorers"):
                    figures |= scorer(groups)
            with phase("rewards"):
                rewards = [[self.reward(episode) for episode in group] for group in groups]
            advantages = self._advantages(groups, rewards, figures)
            figures["signal"] = signal(_flat(rewards), _flat(advantages))
            figures |= reward_figures(rewards) | self._learn(groups, advantages)
            if not self._ahead:
                with phase("sync"):
                    self.engine.load(self.learner.model, number)

        drawn = (turn.speech.sampled for episode in _flat(groups) for turn in episode.turns)
        figures["staleness"] = number - 1 - min(turn.version for turn in drawn if turn)
        refuse_gap(figures, self.settings)
        with phase("audit"):
            credited = zip(_flat(groups), _flat(rewards), _flat(advantages), strict=True)
            games = [self._saved(*each) for each in credited]
            figures |= as_metrics([game["flags"] for game in games])
            games += [as_saved(each, self.env) for each in _flat(sampled) if each.error]
        return Step(figures, games)

    def _saved(self, episode: Episode, rewards: Rewards, advantages: PerTurn) -> dict[str, Any]:
        episode.shaping = rewards.shaping
        credit = as_rewarded(rewards) | {"advantages": advantages.tolist()}
        return as_saved(episode, self.env) | credit

    def _advantages(
        self, groups: list[Group], rewards: list[list[Rewards]], figures: dict[str, float]
    ) -> list[list[PerTurn]]:
        if not isinstance(estimator := self.settings.estimator, Gae):
            return list(map(estimator, rewards))
        assert self.values is not None
        with phase("values"):
            advantages, learned = self.values(_flat(groups), _flat(rewards))
        figures |= learned
        return [[advantages.pop(0) for _ in group] for group in groups]

    @property
    def learners(self) -> dict[Path, Learner]:
        """By where a checkpoint keeps each."""
        beside = {each.name: each.learner for each in self.implicit}
        beside |= {VALUE: self.values.learner} if self.values else {}
        return {Path(): self.learner} | {Path("scorers", name): x for name, x in beside.items()}

    def snapshot(self) -> Callable[[Path], None]:
        writers = {place: learner.snapshot() for place, learner in self.learners.items()}

        def write(folder: Path) -> None:
            for place, writer in writers.items():
                writer(folder / place)

        return write

    def restore(self, folder: Path) -> None:
        for place, learner in self.learners.items():
            learner.restore(folder / place)

    @property
    def loss(self) -> ClippedPolicyGradient:
        s = self.settings
        return ClippedPolicyGradient(s.temperature, s.clip_low, s.clip_high, s.kl, self.reference)

    def _sample(self, number: int, pause: bool = False) -> list[Group]:
        s, belief = self.settings, self.belief if self.reward.belief_terms else None
        policy = ModelPolicy(self.engine, s.sampling)
        rollout = Rollout(
            self.env, policy, belief, self.user, self.learner.team, scorers=self.scorers
        )

        def play(step: int) -> list[Episode]:
            tasks = batch(self.env.split("train"), s.tasks, step, (self.seed, "tasks"))
            return rollout.share(tasks, s.samples, (self.seed, "train", step))

        ahead, self._ahead = self._ahead, None
        groups = rollout.grouped(ahead.result() if ahead else play(number), s.samples)
        if self.overlap and number < s.steps and not pause:
            if ahead:  # the engine was busy when the last update ended
                self.engine.load(self.learner.model, number - 1)
            thread = ThreadPoolExecutor(1)
            self._ahead = thread.submit(play, number + 1)
            thread.shutdown(wait=False)
        return groups

    def _learn(self, groups: list[Group], advantages: list[list[PerTurn]]) -> dict[str, float]:
        """Deal the groups out to the step's updates, each with a token-mean loss."""
        s, template = self.settings, self.engine.template
        figures: dict[str, list[float]] = defaultdict(list)
        for share in (slice(update, None, s.updates) for update in range(s.updates)):
            examples = [
                reinforced(episode, gains, template, s.mask_name)
                for episode, gains in zip(
                    _flat(groups[share]), _flat(advantages[share]), strict=True
                )
            ]
            tokens = sum(len(example.targets) for example in examples)
            useful = [example for example in examples if s.kl or example.weights.any()]
            for name, value in self.learner.update(useful, self.loss, tokens).items():
                figures[name].append(value)
        if gaps := figures.get("sampler_gap"):
            del gaps[1:]  # after the first update, the weights are meant to differ
        return {name: fmean(values) for name, values in figures.items()}


class _Watch:
    """Sees each step's figures. It speaks of what the audit finds, and stops a run that idles."""

    def __init__(self, run: Run, settings: TrainerSettings) -> None:
        self._run, self._settings, self._told = run, settings, set[str]()
        self._idle = len(list(takewhile(is_idle, reversed(run.lines()[: run.done]))))

    def __call__(self, number: int, figures: dict[str, float]) -> None:
        self._idle = self._idle + 1 if is_idle(figures) else 0
        refuse_idling(self._idle, self._settings)
        if number % max(10, self._settings.steps // 20) == 0:
            for name, evidence in findings([*self._run.lines(), figures], {}).items():
                if name not in self._told:
                    self._run.note(f"Audit at step {number}. {ABOUT[name]}: {evidence}")
                    self._told.add(name)


def train(
    trainer: Trainer, evaluate: Evaluation, run: Run, scorers: Sequence[Scorer] = ()
) -> tuple[dict[str, Any], list[Group]]:
    """Train, between two evaluations, which `scorers` score.

    Returns the summary and the last evaluation's episodes.
    """
    env, settings = trainer.env, trainer.settings
    policy = ModelPolicy(trainer.engine, evaluate.settings.sampling)
    belief = trainer.belief
    if isinstance(belief, OwnBelief | ExactBelief):  # an evaluation keeps only the secret's
        belief = replace(belief, distribution=False)
    rollout = Rollout(env, policy, belief, trainer.user, trainer.learner.team, scorers=scorers)

    every, watch = evaluate.settings.every, _Watch(run, settings)
    validates = evaluate.settings.split == "validation" and env.holds_out

    def step(number: int) -> Step:
        evaluates = every is not None and number % every == 0 and number < settings.steps
        taken = trainer.step(number, pause=evaluates)
        watch(number, taken.figures)
        if not evaluates:
            return taken
        success = fmean(success_rates(as_counted(evaluate.unsaved(rollout), env)).values())
        taken.figures["eval/success"] = success
        return replace(taken, validation=success if validates else None)

    if not (first := run.evaluation("before", env)).finished and run.done:
        raise Mistake(f"{first.path} is missing, and the weights have moved on. Copy it again.")
    before = evaluate(rollout, "Before", first)
    run.steps("Training", settings.steps, step, trainer)
    after = evaluate(rollout, "After", run.evaluation(f"after-{settings.steps:06d}", env))

    facts = trainer.user is None
    summary = {"before": summary_of(before, env, facts), "after": summary_of(after, env, facts)}
    if validates:
        run.rate(summary["after"]["success"])
    summary |= compare(as_counted(before, env), as_counted(after, env))
    summary |= {"findings": findings(run.lines(), summary["after"]["audit"])}
    return summary | {"episodes": settings.steps * settings.tasks * settings.samples}, after


def _flat(groups: list[list[Any]]) -> list[Any]:
    return [member for group in groups for member in group]
