"""iStar's implicit process reward model (arXiv 2509.19199), which is trained online with DPO."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit, log_expit

from cia.episode import Episode, Floats, Group
from cia.learner.examples import reinforced
from cia.learner.losses import likelihood
from cia.learner.packing import Example, Pack
from cia.learner.update import Learner


@dataclass(frozen=True)
class ImplicitReward:
    """`learner` trains π_φ. π_old is read from `policy`, so no engine's rounding is rewarded."""

    name: str
    learner: Learner
    policy: Learner
    rank: Callable[[Episode], float]  # which of two episodes is the better
    beta: float = 0.05
    mask_name: bool = False

    def __call__(self, groups: list[Group]) -> dict[str, float]:
        """Take a DPO step on the groups' pairs, then mark each turn. Returns figures to log."""
        episodes = [episode for group in groups for episode in group]
        template = self.learner.model.template
        examples = [
            reinforced(e, np.ones(len(e.turns)), template, self.mask_name) for e in episodes
        ]
        old = self.policy.read(examples, Pack.log_probs)

        def log_ratios() -> list[Floats]:
            new = self.learner.read(examples, Pack.log_probs)
            return [e.weights * (a - b) for e, a, b in zip(examples, new, old, strict=True)]

        before = log_ratios()
        figures = self._update(groups, examples, np.array([each.sum() for each in before]))
        after = log_ratios() if figures["pairs"] else before
        for episode, ratios in zip(episodes, after, strict=True):
            lengths = [
                len(turn.speech.sampled.ids) for turn in episode.turns if turn.speech.sampled
            ]
            episode.marks[self.name] = np.add.reduceat(ratios, np.cumsum([0, *lengths[:-1]]))
        return {f"{self.name}/{key}": value for key, value in figures.items()}

    def _update(
        self, groups: list[Group], examples: list[Example], log_ratios: Floats
    ) -> dict[str, float]:
        """DPO's gradient is a weighted likelihood's, so a pair need not share a micro-batch."""
        better, worse = self._pairs(groups)
        if not len(better):
            return {"pairs": 0}
        margins = self.beta * (log_ratios[better] - log_ratios[worse])
        pulls, count = self.beta * expit(-margins), len(examples)
        weights = np.bincount(better, pulls, count) - np.bincount(worse, pulls, count)
        weighted = [
            replace(example, weights=weight * example.weights)
            for example, weight in zip(examples, weights, strict=True)
            if weight
        ]
        return self.learner.update(weighted, likelihood, len(better)) | {
            "pairs": len(better),
            "loss": float(-log_expit(margins).mean()),
            "accuracy": float(np.heaviside(margins, 0.5).mean()),
        }

    def _pairs(self, groups: list[Group]) -> tuple[np.ndarray, np.ndarray]:
        """Every two episodes of one task that differ in rank, as indices among all the episodes."""
        pairs, first = [], 0
        for group in groups:
            ranks = np.array(list(map(self.rank, group)))
            pairs.append(first + np.argwhere(ranks[:, None] > ranks + 1e-9))
            first += len(group)
        better, worse = np.concatenate(pairs).T
        return better, worse
