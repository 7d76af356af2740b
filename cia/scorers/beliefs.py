"""Whose belief is traced. A source is asked before the first turn and after every reply."""

import asyncio
from collections.abc import Awaitable
from typing import Protocol

import numpy as np

from cia.envs.base import Env
from cia.envs.game import Game
from cia.envs.players import Player
from cia.episode import Beliefs, Episode, Floats, Task
from cia.policies import ModelPlayer, ModelPolicy
from cia.seeds import stream


class BeliefSource(Protocol):
    def ask(self, env: Env, task: Task, game: Game, player: Player) -> Awaitable[Floats]:
        """The belief as of now. The episode goes on without waiting for the answer."""

    def trace(self, env: Env, episode: Episode, answers: Floats) -> Beliefs:
        """The beliefs from all the answers. Nobody is asked after a win, which settles it."""


class OwnBelief:
    """The policy's probability of the secret's name in a guess that never enters the history."""

    def ask(self, env: Env, task: Task, game: Game, player: Player) -> Awaitable[Floats]:
        assert isinstance(player, ModelPlayer)
        return player.consider([env.guess(task.secret)])

    def trace(self, env: Env, episode: Episode, answers: Floats) -> Beliefs:
        return Beliefs(np.append(answers[:, 0], [0.0] * episode.won))

    async def replay(self, policy: ModelPolicy, env: Env, episode: Episode) -> Beliefs:
        """The beliefs that the policy would have held in a recorded game."""
        guess = [env.guess(episode.task.secret)]
        with policy.join(episode.briefing, stream("unused")) as player:
            answers = [await player.consider(guess)]
            for turn in episode.turns[: len(episode.turns) - (episode.stop in ("won", "ended"))]:
                player.recite(turn.speech.text)
                player.hear(turn.reply)
                answers.append(await player.consider(guess))
        answers += answers[-1:] * (episode.stop == "ended")
        return self.trace(env, episode, np.stack(answers))


class ExactBelief:
    """The exact posterior over all of the world's secrets."""

    def ask(self, env: Env, task: Task, game: Game, player: Player) -> Awaitable[Floats]:
        answer: asyncio.Future[Floats] = asyncio.Future()
        answer.set_result(game.posterior())
        return answer

    def trace(self, env: Env, episode: Episode, answers: Floats) -> Beliefs:
        secret = env.secret_index[episode.task.secret]
        if episode.won:
            answers = np.vstack([answers, np.arange(answers.shape[1]) == secret])
        with np.errstate(divide="ignore"):
            log_p = np.log(answers)
        return Beliefs(log_p[:, secret], log_p)
