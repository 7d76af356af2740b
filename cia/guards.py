"""Stops a run that would otherwise finish, and be quietly wrong."""

import math
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from cia.episode import LABELS, Episode, PerTurn, Rewards
from cia.mistakes import Mistake
from cia.settings import TrainerSettings

DIVERGED = (
    "Nothing of it has reached the weights or a result. If training has diverged, lower the "
    "learning rate. Otherwise try model.dtype=float32."
)


def refuse_non_finite(episodes: Iterable[Episode]) -> None:
    for episode in (each for each in episodes if not each.error):
        drawn = (turn.speech.sampled for turn in episode.turns)
        totals = {"log-probabilities": sum(sum(each.log_probs) for each in drawn if each)}
        totals |= {
            f"marks of {name}": x.sum() for name, x in episode.marks.items() if name != LABELS
        }
        if (beliefs := episode.beliefs) is not None:
            totals["beliefs"] = beliefs.log_p_secret.sum() + np.exp(beliefs.log_p).sum()
        for what in (name for name, total in totals.items() if not math.isfinite(total)):
            raise Mistake(f"The {what} in a game of {episode.task.id} are not finite. {DIVERGED}")


def signal(rewards: Sequence[Rewards], advantages: Sequence[PerTurn]) -> float:
    """The share of episodes that have something to teach. A value head's own errors don't count."""
    paid = [each.per_turn for each in rewards]
    if not np.isfinite(np.concatenate([*paid, *advantages])).all():
        raise Mistake(f"A reward or an advantage is not finite. {DIVERGED}")
    if len(paid) > 1 and all(np.array_equal(each, paid[0]) for each in paid):
        return 0.0
    return float(np.mean([each.any() for each in advantages]))


def refuse_gap(figures: Mapping[str, float], settings: TrainerSettings) -> None:
    """A stale step's gap includes an update, so it is allowed twice as much."""
    bound, gap = (
        settings.max_sampler_gap * (2 if figures["staleness"] else 1),
        figures.get("sampler_gap", 0),
    )
    if gap > bound:
        raise Mistake(
            f"The sampler's log-probs are {gap:.2f} from the learner's, past the bound of "
            f"{bound:g}, so the step was not kept. The engine may have stale weights, another base "
            "model or no adapter. If the gap is expected, raise trainer.max_sampler_gap."
        )


def is_idle(figures: Mapping[str, float]) -> bool:
    """A policy that always wins has nothing left to learn, which is no fault."""
    return figures.get("signal") == 0 and figures["success"] < 1


def refuse_idling(steps: int, settings: TrainerSettings) -> None:
    if steps >= settings.patience:
        raise Mistake(
            f"For {steps} steps, no episode has earned more than another of its task, so nothing "
            "is being learnt. Read the run's latest episodes. A warm start with cia sft or a "
            "higher trainer.temperature may help. To go on regardless, raise trainer.patience."
        )
