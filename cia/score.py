"""The scoring recipe: rewards for games that have been played, and have their beliefs and marks."""

from collections.abc import Iterator
from typing import Any

from cia.episode import Episode
from cia.games import as_rewarded
from cia.rewards.reward import Reward


def score(games: list[Episode], reward: Reward) -> Iterator[dict[str, Any]]:
    """One record for each game."""
    for game in games:
        if game.error:
            yield {"secret": game.task.secret, "error": game.error}
            continue
        assert game.beliefs is not None
        rewards = reward(game)
        yield {
            "task": game.task.id,
            "secret": game.task.secret,
            "won": game.won,
            "return": float(rewards.per_turn.sum()),
            **as_rewarded(rewards),
            "log_beliefs": game.beliefs.log_p_secret.tolist(),
            **({"reads_secret": True} if game.peeked else {}),
        }
