"""The evaluation recipe: several samples of each task of a split."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise, starmap
from typing import Any

import numpy as np

from cia.analysis.audit import shares
from cia.analysis.beliefs import asked_beliefs, calibration, log_belief_by_turn
from cia.analysis.hacks import flags_of
from cia.analysis.lenience import as_counted, counted, wins_both_ways
from cia.analysis.metrics import distance, success_by_turn, summarise
from cia.envs.base import Env
from cia.episode import Episode, Group, Task, played
from cia.phases import phase
from cia.policies import ScriptedPolicy
from cia.rollout import Rollout, together
from cia.runs.display import Display
from cia.runs.evaluations import SavedEvaluation
from cia.runs.signals import stop_if_asked
from cia.scorers.beliefs import ExactBelief
from cia.seeds import digest
from cia.settings import EvalSettings

_ORACLE_TASKS = 200  # on a table of thousands, its games would take longer than the policy's


@dataclass(frozen=True)
class Evaluation:
    settings: EvalSettings
    seed: int
    display: Display
    portion: int = 1024  # episodes between saves

    def tasks(self, env: Env) -> list[Task]:
        """A cap picks the same tasks for every seed, so that runs can be paired."""
        shuffled = sorted(env.split(self.settings.split), key=lambda task: digest("eval", task.id))
        return shuffled[: self.settings.tasks]

    def __call__(self, rollout: Rollout, title: str, saved: SavedEvaluation) -> list[Group]:
        """Plays what is not saved yet."""
        tasks, samples = self.tasks(rollout.env), self.settings.samples
        if self.is_saved(saved, rollout.env):
            return saved.groups
        portions = self._portions(len(tasks), len(saved.groups))
        mine = sum(len(rollout.team.share(range(len(each) * samples))) for each in portions)
        total = count = 0.0
        with self.display.progress(title, mine) as advance:

            def watch(episode: Episode) -> None:
                nonlocal total, count
                total += counted(episode, rollout.env).success
                count += episode.stop != "error"
                advance(f"success {total / max(count, 1):.0%}")

            for places in portions:
                stop_if_asked()
                saved.add(self._play(rollout, places, watch), last=places.stop == len(tasks))
        return saved.groups

    def is_saved(self, saved: SavedEvaluation, env: Env) -> bool:
        saved.expect([task.id for task in self.tasks(env)], self.settings.samples)
        return saved.finished

    def unsaved(self, rollout: Rollout) -> list[Group]:
        portions = self._portions(len(self.tasks(rollout.env)))
        return [group for places in portions for group in self._play(rollout, places)]

    def _portions(self, tasks: int, done: int = 0) -> list[range]:
        """Of even size, and the same whether or not it is resumed, as batches affect rounding.

        Each has several tasks, or one whose games all fail could stop the run for good.
        """
        count = min(-(-tasks * self.settings.samples // self.portion), max(tasks // 8, 1))
        ends = sorted({max(tasks * at // count, done) for at in range(count + 1)})
        return list(starmap(range, pairwise(ends)))

    @phase("evaluation")
    def _play(
        self, rollout: Rollout, places: range, watch: Callable[[Episode], None] | None = None
    ) -> list[Group]:
        """Games go on past a lenient win, so that one evaluation gives both kinds of success."""
        tasks, samples = self.tasks(rollout.env)[places.start : places.stop], self.settings.samples
        strict = replace(rollout, strict=True)
        share = strict.share(tasks, samples, (self.seed, "eval"), watch, places.start)
        return strict.grouped(share, samples)


@phase("summary")
def summary_of(groups: list[Group], env: Env, facts: bool = False) -> dict[str, Any]:
    """Games with the `facts` user are also held against its exact posterior and the oracle."""
    as_ruled, kept = as_counted(groups, env), [each for group in played(groups) for each in group]
    summary = summarise(as_ruled) | {"success_by_turn": success_by_turn(as_ruled, env)}
    if env.lenient:
        summary["strict"] = summarise(groups)
    if env.has_lenient_rule:
        summary["wins"] = wins_both_ways(groups, env)
    if all(episode.beliefs is not None for episode in kept):
        summary["log_belief_by_turn"] = log_belief_by_turn(kept)
        summary |= _calibration(kept, env) if facts else {}
    if facts:
        tasks = [group[0].task for group in played(groups)][:_ORACLE_TASKS]
        oracle = Rollout(env, ScriptedPolicy(env, "oracle"))(tasks, 1, ("oracle",))
        summary["oracle"] = distance(as_ruled, oracle)
    return summary | {"audit": shares([flags_of(env, episode) for episode in kept])}


def _calibration(episodes: list[Episode], env: Env) -> dict[str, Any]:
    traces = together(ExactBelief(distribution=False).replay(env, episode) for episode in episodes)
    held = np.concatenate(list(map(asked_beliefs, episodes)))
    exact = np.concatenate([t.log_p_secret[: len(t.log_p_secret) - t.won] for t in traces])
    return {} if np.allclose(held, exact) else {"calibration": calibration(held, exact)}
