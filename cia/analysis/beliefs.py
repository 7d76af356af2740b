"""How good beliefs are, turn by turn."""

from typing import Any

import numpy as np

from cia.episode import Episode, Floats

CONFIDENCE, CORRECT = "user_model/confidence", "user_model/correct"  # among an episode's marks
_BINS = 10


def best_guesses(log_p: Floats, secret: int) -> dict[str, Floats]:
    """The likeliest candidate's probability in each row, and whether it is the secret."""
    best = log_p.max(axis=1, keepdims=True)
    tied = log_p == best
    return {CONFIDENCE: np.exp(best[:, 0]), CORRECT: tied[:, secret] / tied.sum(axis=1)}


def calibration_error(confidence: Floats, correct: Floats) -> float:
    """The expected calibration error, over ten bins of equal width."""
    bins = np.minimum((confidence * _BINS).astype(int), _BINS - 1)
    return float(np.abs(np.bincount(bins, confidence - correct)).sum() / len(bins))


def user_model_figures(episodes: list[Episode]) -> dict[str, list[float]]:
    """After each turn. An episode that has ended keeps its last belief, so all count throughout."""
    if CORRECT not in episodes[0].marks:
        return {}
    turns = np.arange(max(len(episode.turns) for episode in episodes))
    confidence, correct = (  # [turns, episodes]
        np.array([episode.marks[name].take(turns, mode="clip") for episode in episodes]).T
        for name in (CONFIDENCE, CORRECT)
    )
    return {
        "accuracy": correct.mean(axis=1).tolist(),
        "calibration_error": list(map(calibration_error, confidence, correct)),
    }


def asked_beliefs(episode: Episode) -> Floats:
    """The log-beliefs in the secret, without the certainty that a win brings."""
    assert episode.beliefs is not None
    return episode.beliefs.log_p_secret[: len(episode.turns) + 1 - episode.won]


def log_belief_by_turn(episodes: list[Episode]) -> list[float]:
    """From before the first turn. An episode that has ended keeps its last belief."""
    traces = list(map(asked_beliefs, episodes))
    turns = range(max(map(len, traces)))
    return [float(x) for x in np.mean([each.take(turns, mode="clip") for each in traces], axis=0)]


def calibration(log_beliefs: Floats, log_exact: Floats) -> dict[str, Any]:
    """Beliefs in the secret against the exact posterior's, at the same points of the same games.

    Secrets follow that posterior, so the mean `gap` estimates KL(posterior ‖ belief), in nats.
    The `curve` has the geometric means of posterior and belief, for each halving of the former.
    """
    halvings = np.round(-log_exact / np.log(2)).astype(int)
    both = np.stack([log_exact, log_beliefs], axis=1)
    return {
        "gap": float(np.mean(log_exact - log_beliefs)),
        "curve": {
            str(n): np.exp(both[halvings == n].mean(0)).tolist() for n in np.unique(halvings)
        },
    }
