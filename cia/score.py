"""The scoring recipe: rewards for games that have already been played."""

from collections.abc import Callable, Iterator
from typing import Any

from cia.engines.base import Engine, Sampling
from cia.envs.base import Env
from cia.episode import Episode
from cia.policies import ModelPolicy
from cia.rewards.reward import Reward
from cia.rollout import together
from cia.scorers.beliefs import OwnBelief


def score(
    games: list[Episode], env: Env, reward: Reward, engine: Callable[[], Engine]
) -> Iterator[dict[str, Any]]:
    """One record for each game. `engine` is started only if some game has no beliefs."""
    if missing := [game for game in games if game.beliefs is None and not game.error]:
        policy = ModelPolicy(engine(), Sampling(max_tokens=1))
        traces = together(OwnBelief().replay(policy, env, game) for game in missing)
        for game, beliefs in zip(missing, traces, strict=True):
            game.beliefs = beliefs
    for game in games:
        if game.error:
            yield {"secret": game.task.secret, "error": game.error}
            continue
        assert game.beliefs is not None
        rewards = reward(game).per_turn
        yield {
            "secret": game.task.secret,
            "won": game.won,
            "return": float(rewards.sum()),
            "rewards": rewards.tolist(),
            "log_beliefs": game.beliefs.log_p_secret.tolist(),
        }
