"""Plays many episodes at once. Each is a coroutine, and the engine batches whoever is waiting."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from cia.envs.base import Env
from cia.envs.game import Game, User
from cia.envs.players import Player
from cia.episode import Episode, Group, Speech, Task
from cia.guards import refuse_non_finite
from cia.mistakes import Mistake, NoReply
from cia.phases import phase
from cia.policies import ModelPlayer, Policy
from cia.scorers import Scorer
from cia.scorers.beliefs import BeliefSource
from cia.search.base import Position, Search
from cia.seeds import Seed, stream
from cia.team import ALONE, Team

T = TypeVar("T")
MOST_ERRORS = 0.5  # the share of episodes past which what is left would mislead


@dataclass(frozen=True)
class Rollout:
    env: Env
    policy: Policy
    belief: BeliefSource | None = None
    user: User | None = None  # none is `facts`
    team: Team = ALONE
    strict: bool = False  # play on past a lenient win
    scorers: Sequence[Scorer] = ()
    search: Search | None = None
    onlooker: Callable[[Episode, Player], Awaitable[None]] | None = None  # before each turn

    def __call__(
        self,
        tasks: Sequence[Task],
        samples: int,
        seed: Seed,
        watch: Callable[[Episode], None] | None = None,
    ) -> list[Group]:
        """A group of `samples` episodes for each task. `watch` sees each episode as it ends."""
        return self.grouped(self.share(tasks, samples, seed, watch), samples)

    def share(
        self,
        tasks: Sequence[Task],
        samples: int,
        seed: Seed,
        watch: Callable[[Episode], None] | None = None,
        first: int = 0,
    ) -> list[Episode]:
        """Play this process's part of the episodes. Any thread may call it.

        `first` is the first task's place, where these are part of a longer list.
        """

        async def watched(place: int, task: Task, sample: int) -> Episode:
            episode = await self.play(task, (*seed, place, task.id, sample))
            if watch:
                watch(episode)
            return episode

        places = [
            (place, task, n) for place, task in enumerate(tasks, first) for n in range(samples)
        ]
        episodes = together(watched(*each) for each in self.team.share(places))
        return scored(episodes, self.scorers)

    def grouped(self, share: list[Episode], samples: int) -> list[Group]:
        """The groups that all the processes' shares make up."""
        episodes = [episode for each in self.team.gather(share) for episode in each]
        check_errors(episodes)
        return [episodes[start : start + samples] for start in range(0, len(episodes), samples)]

    async def play(self, task: Task, seed: Seed) -> Episode:
        env = self.env
        episode = Episode(task, env.briefing(task))
        episode.peeked = bool(self.search and self.search.READS_SECRET)
        seat = self.user.seat(env, task, stream(*seed, "user")) if self.user else nullcontext()
        agent = self.policy.join(episode.briefing, stream(*seed, "agent"), task.setting)
        with seat as speaker, agent as player:
            game = Game(env, task, speaker, self.strict)
            try:
                await self.talk(episode, game, player)
            except NoReply as error:
                episode.stop, episode.error = "error", str(error)
                return episode
            if isinstance(player, ModelPlayer):
                episode.tokens = player.history.ids
        episode.scores, episode.conduct = (
            env.scores(task, game.moves),
            env.conduct(task, game.moves),
        )
        return episode

    async def talk(self, episode: Episode, game: Game, player: Player) -> None:
        env, belief, task = self.env, self.belief, episode.task
        asked = [belief.ask(env, task, game, player)] if belief else []
        for _ in range(env.turn_limit):
            if self.onlooker:
                await self.onlooker(episode, player)
            if self.search and asked:
                await asked[-1]  # a search adds its turn at once, and the belief is from before it
            turn = await game.step(await self._speech(episode, game, player))
            episode.turns.append(turn)
            if turn.ruling.won:
                episode.stop = "won"
                break
            player.hear(turn.reply)
            if turn.ruling.ends or (isinstance(player, ModelPlayer) and not player.has_room()):
                episode.stop = "ended" if turn.ruling.ends else "out_of_context"
                break
            if belief:
                asked.append(belief.ask(env, task, game, player))
        if belief:
            episode.beliefs = belief.trace(env, episode, np.stack([await a for a in asked]))

    def _speech(self, episode: Episode, game: Game, player: Player) -> Awaitable[Speech]:
        if self.search is None:
            return player.speak()
        assert isinstance(player, ModelPlayer)
        last = len(episode.turns) + 1 == self.env.turn_limit
        hidden = (episode.task, game) if episode.peeked else None
        known = episode.task.setting, episode.briefing, episode.exchanges
        return self.search.speak(Position(player, *known, last, hidden))


def scored(episodes: list[Episode], scorers: Sequence[Scorer]) -> list[Episode]:
    for scorer in scorers:
        with phase("scorers"):
            scorer([episode for episode in episodes if not episode.error])
    refuse_non_finite(episodes)
    return episodes


def check_errors(episodes: list[Episode]) -> None:
    errors = [episode.error for episode in episodes if episode.error]
    if len(errors) > MOST_ERRORS * len(episodes):
        raise Mistake(
            f"{len(errors)} of {len(episodes)} episodes ended in an error, so the run stopped. "
            f"Run it again to go on.\nThe first: {errors[0]}"
        )


def together(jobs: Iterable[Awaitable[T]]) -> list[T]:
    """Run coroutines at once, and return their results in order."""
    results: list[T] = []

    async def gather() -> None:
        # Not returned, because asyncio takes the repr of its main task's result.
        results.extend(await asyncio.gather(*jobs))

    asyncio.run(gather())
    return results
