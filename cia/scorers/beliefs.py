"""Beliefs that are traced during play. A source is asked before the first turn and after each."""

import asyncio
from collections.abc import Awaitable
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np
from scipy.special import log_softmax

from cia.envs.base import Env
from cia.envs.game import Game
from cia.envs.players import Player
from cia.episode import Beliefs, Episode, Floats, Task
from cia.mistakes import Mistake
from cia.policies import ModelPlayer, ModelPolicy
from cia.seeds import stream


class BeliefSource(Protocol):
    def ask(self, env: Env, task: Task, game: Game, player: Player) -> Awaitable[Floats]:
        """The belief as of now. The episode goes on without waiting for the answer."""

    def trace(self, env: Env, episode: Episode, answers: Floats) -> Beliefs:
        """The beliefs from the answers before the first turn and after each of `open_turns`."""


def open_turns(episode: Episode) -> int:
    """How many turns left the game open. Nothing can come of the reply that ends it."""
    return len(episode.turns) - (episode.stop != "out_of_turns")


def held(answers: Floats, episode: Episode) -> Floats:
    """An end that is no win leaves the belief as it was."""
    return answers.take(range(len(episode.turns) + 1 - episode.won), axis=0, mode="clip")


def column_of(task: Task, env: Env) -> int:
    """Where the secret stands among the task's candidates."""
    secret = task.secret if task.secret in env.secret_index else env.names.find(task.secret)
    try:
        return env.candidates(task.setting).index(secret)
    except ValueError:
        raise Mistake(
            f"{task.secret} is not a secret of this environment, so a distribution over its "
            "secrets can't be scored against it. Give the game's env= and env.tasks."
        ) from None


@dataclass(frozen=True)
class OwnBelief:
    """The policy's probability of the secret's name in a guess that never enters the history."""

    distribution: bool = False  # also over all the candidates, as branches of the one history

    def ask(self, env: Env, task: Task, game: Game | None, player: Player) -> Awaitable[Floats]:
        assert isinstance(player, ModelPlayer)
        rivals = env.guesses(env.candidates(task.setting)) if self.distribution else ()
        return player.consider([env.guess(task.secret)], rivals)

    def trace(self, env: Env, episode: Episode, answers: Floats) -> Beliefs:
        answers, won = held(answers, episode), episode.won
        log_p_secret = np.append(answers[:, 0], [0.0] * won)
        if not self.distribution:
            return Beliefs(log_p_secret, won)
        over = Beliefs.over(log_softmax(answers[:, 1:], axis=1), column_of(episode.task, env), won)
        return replace(over, log_p_secret=log_p_secret)

    async def replay(self, policy: ModelPolicy, env: Env, episode: Episode) -> Beliefs:
        """The beliefs that the policy would have held in a recorded game."""
        with policy.join(episode.briefing, stream("unused")) as player:
            answers = [await self.ask(env, episode.task, None, player)]
            for turn in episode.turns[: open_turns(episode)]:
                player.recite(turn.speech.text)
                player.hear(turn.reply)
                answers.append(await self.ask(env, episode.task, None, player))
        return self.trace(env, episode, np.stack(answers))


@dataclass(frozen=True)
class ExactBelief:
    """The exact posterior over all of the world's secrets."""

    distribution: bool = True  # on a large table, far more than the rest of an episode

    def ask(self, env: Env, task: Task, game: Game, player: Player | None) -> Awaitable[Floats]:
        answer: asyncio.Future[Floats] = asyncio.Future()
        if self.distribution:
            answer.set_result(game.posterior()[env.world(task.setting).open])
        else:
            answer.set_result(np.array([game.deduction().chance(env.secret_index[task.secret])]))
        return answer

    def trace(self, env: Env, episode: Episode, answers: Floats) -> Beliefs:
        with np.errstate(divide="ignore"):
            log_p = np.log(held(answers, episode))
        if not self.distribution:
            return Beliefs(np.append(log_p[:, 0], [0.0] * episode.won), episode.won)
        return Beliefs.over(log_p, column_of(episode.task, env), episode.won)

    async def replay(self, env: Env, episode: Episode) -> Beliefs:
        """Of a recorded game, which must be one that the `facts` user would have played."""
        task = episode.task
        if not env.has_task(task):
            task = replace(task, secret=env.candidates(task.setting)[column_of(task, env)])
        game = Game(env, task)
        answers = [await self.ask(env, task, game, None)]
        for turn in episode.turns[: open_turns(episode)]:
            replayed = await game.step(replace(turn.speech, cut=turn.ruling.invalid))
            if turn.reply and replayed.reply != turn.reply:
                raise Mistake(
                    f"The exact posterior is that of user=facts, who would have answered "
                    f"{turn.speech.text!r} with {replayed.reply!r}, not {turn.reply!r}. Give the "
                    "game's env settings, or set belief=own."
                )
            answers.append(await self.ask(env, task, game, None))
        return self.trace(env, episode, np.stack(answers))
