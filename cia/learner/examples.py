"""Episodes as examples: sampled ones for the policy gradient, recorded ones for imitation."""

from collections.abc import Sequence

import numpy as np

from cia.engines.base import Continuation
from cia.engines.template import ChatTemplate
from cia.episode import Episode, Floats, Ints, PerTurn
from cia.learner.packing import Example
from cia.seeds import draw_index


def reinforced(
    episode: Episode, advantages: PerTurn, template: ChatTemplate, mask_name: bool
) -> Example:
    """Every sampled token, weighted by its turn's advantage, or by zero in a masked name."""
    positions: list[int] = []
    weights: list[float] = []
    log_probs: list[float] = []
    for turn, advantage in zip(episode.turns, advantages.tolist(), strict=True):
        sampled = turn.speech.sampled
        assert sampled is not None
        turn_weights = [advantage] * len(sampled.ids)
        if mask_name and turn.ruling.name:
            start, end = template.tokens_of(sampled.ids, turn.ruling.name)
            turn_weights[start:end] = [0.0] * (end - start)
        positions += range(sampled.start - 1, sampled.start + len(sampled.ids) - 1)
        weights += turn_weights
        log_probs += sampled.log_probs
    tokens, at = np.array(episode.tokens), np.array(positions)
    return Example(tokens, at, tokens[at + 1], np.array(weights), np.array(log_probs))


def imitated(
    episode: Episode, template: ChatTemplate, mask_name: bool = False
) -> tuple[Example, list[int]]:
    """The agent's tokens in a recorded game, and where each turn starts. Blanks get no loss."""
    ids = list(template.briefing(episode.briefing))
    starts: list[int] = []
    positions: list[int] = []
    for turn in episode.turns:
        starts.append(len(ids))
        ids += template.speech(turn.speech.text)
        learned = list(range(starts[-1] - 1, len(ids) - 1))
        if mask_name and turn.ruling.name:
            guess = template.guess(turn.speech.text, turn.ruling.name)
            del learned[guess.scored_from : len(guess.ids)]
        positions += learned if turn.speech.text.strip() else []
        ids += template.reply(turn.reply)
    tokens, at = np.array(ids), np.array(positions, dtype=np.int64)
    return Example(tokens, at, tokens[at + 1], np.ones(len(at))), starts


class GuessLessons:
    """Teaches a distribution over secrets, on a guess that branches off a history.

    The branch spells one secret drawn from the distribution. At each token of its name, the target
    is the distribution's mass on every next token, among the secrets that are spelt alike so far.
    """

    def __init__(self, guesses: Sequence[Continuation]) -> None:
        self._guesses = guesses
        self._ids = np.full((len(guesses), max(len(guess.ids) for guess in guesses)), -1)
        for row, guess in zip(self._ids, guesses, strict=True):
            row[: len(guess.ids)] = guess.ids

    def __call__(self, history: Ints, belief: Floats, rng: np.random.Generator) -> Example:
        guess = self._guesses[draw_index(belief, rng)]
        ids, mass = self._ids[belief > 0], belief[belief > 0]
        positions, targets, weights = [], [], []
        for at in range(guess.scored_from, len(guess.ids)):
            alike = (ids[:, :at] == guess.ids[:at]).all(axis=1) & (ids[:, at] >= 0)
            targets.append(ids[alike, at])
            weights.append(mass[alike] / mass[alike].sum())
            positions.append(np.full(len(targets[-1]), len(history) + at - 1))
        tokens = np.concatenate([history, guess.ids])
        return Example(tokens, *(np.concatenate(each) for each in (positions, targets, weights)))
