"""Plays many episodes at once. Each is a coroutine, and the engine batches whoever is waiting."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from cia.envs.base import Env
from cia.episode import Episode, Group, Task
from cia.policies import ModelPlayer, Policy
from cia.scorers.beliefs import BeliefSource
from cia.seeds import Seed, stream

T = TypeVar("T")


@dataclass(frozen=True)
class Rollout:
    env: Env
    policy: Policy
    belief: BeliefSource | None = None

    def __call__(
        self,
        tasks: Sequence[Task],
        samples: int,
        seed: Seed,
        watch: Callable[[Episode], None] | None = None,
    ) -> list[Group]:
        """A group of `samples` episodes for each task. `watch` sees each episode as it ends."""

        async def watched(place: int, task: Task, sample: int) -> Episode:
            episode = await self.play(task, (*seed, place, task.id, sample))
            if watch:
                watch(episode)
            return episode

        episodes = together(
            watched(place, task, sample)
            for place, task in enumerate(tasks)
            for sample in range(samples)
        )
        return [episodes[start : start + samples] for start in range(0, len(episodes), samples)]

    async def play(self, task: Task, seed: Seed) -> Episode:
        env, belief = self.env, self.belief
        episode = Episode(task, env.briefing(task))
        game = env.start(task, stream(*seed, "user"))
        with self.policy.join(episode.briefing, stream(*seed, "agent")) as player:
            asked = [belief.ask(env, task, game, player)] if belief else []
            for _ in range(env.max_turns):
                turn = await game.step(await player.speak())
                episode.turns.append(turn)
                if turn.ruling.won:
                    episode.stop = "won"
                    break
                player.hear(turn.reply)
                if isinstance(player, ModelPlayer) and player.out_of_context:
                    episode.stop = "out_of_context"
                    asked += asked[-1:]  # there is no room for a guess, so the belief stays
                    break
                if belief:
                    asked.append(belief.ask(env, task, game, player))
            if belief:
                episode.beliefs = belief.trace(env, episode, np.stack([await a for a in asked]))
            if isinstance(player, ModelPlayer):
                episode.tokens = player.history.ids
        return episode


def together(jobs: Iterable[Awaitable[T]]) -> list[T]:
    """Run coroutines at once, and return their results in order."""
    results: list[T] = []

    async def gather() -> None:
        # Not returned, because asyncio takes the repr of its main task's result.
        results.extend(await asyncio.gather(*jobs))

    asyncio.run(gather())
    return results
