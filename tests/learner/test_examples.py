from collections import Counter

import numpy as np
import pytest

from cia.envs.game import Referee
from cia.episode import Episode, Sampled, Speech, Task, Turn
from cia.learner.examples import GuessLessons, imitated, reinforced
from cia.seeds import stream


def as_sampled(env, template, *said):
    """The episode of a policy that happened to sample these turns."""
    task = Task("dog", "dog")
    episode = Episode(task, env.briefing(task), tokens=list(template.briefing(env.briefing(task))))
    referee = Referee(env, task)
    for text in said:
        ids = template.speech(text)
        speech = Speech(text, sampled=Sampled(len(episode.tokens), ids, (0.0,) * len(ids), 0))
        episode.turns.append(Turn(speech, referee(speech), "No<|im_end|>"))
        episode.tokens += ids + template.reply("No<|im_end|>")
    return episode


@pytest.mark.parametrize(
    ("mask_name", "learned"),
    [
        (True, "Is it alive?<|im_end|>Is it ''?<|im_end|>Is it a?<|im_end|>"),
        (False, "Is it alive?<|im_end|>Is it 'fire hose'?<|im_end|>Is it a dog?<|im_end|>"),
    ],
)
def test_the_gradient_reaches_the_agents_tokens_alone(env, smollm2, mask_name, learned):
    template = smollm2.template
    episode = as_sampled(env, template, "Is it alive?", "Is it 'fire hose'?", "Is it a dog?")
    example = reinforced(episode, np.array([1.0, 2.0, 3.0]), template, mask_name)
    assert template.tokenizer.decode(example.targets[example.weights != 0]) == learned
    assert example.weights[example.targets == template.end_of_turn].tolist() == [1, 2, 3]


def test_imitation_skips_replies_and_blank_turns(env, smollm2):
    template = smollm2.template
    episode = as_sampled(env, template, "Is it alive?", " ", "A dog?")
    example, starts = imitated(episode, template)
    assert template.tokenizer.decode(example.targets) == "Is it alive?<|im_end|>A dog?<|im_end|>"
    masked, _ = imitated(episode, template, mask_name=True)
    assert template.tokenizer.decode(masked.targets) == "Is it alive?<|im_end|>A?<|im_end|>"
    assert example.tokens.tolist() == episode.tokens
    assert starts == [turn.speech.sampled.start for turn in episode.turns]


def test_a_lesson_teaches_the_posteriors_mass_on_each_next_token(env, smollm2):
    template = smollm2.template
    names = ["fire truck", "fire engine", "dog", "cat"]
    lessons = GuessLessons([template.guess(*env.guess(name)) for name in names])
    taught, rng = Counter(), stream(0)
    for _ in range(2000):
        example = lessons(np.array([7]), np.array([0.1, 0.3, 0.6, 0.0]), rng)
        for at, target, weight in zip(
            example.positions, example.targets, example.weights, strict=True
        ):
            taught[template.text((*example.tokens[1 : at + 1], target))] += weight / 2000
    expected = {"fire": 0.4, "dog": 0.6, "fire truck": 0.1, "fire engine": 0.3}
    assert taught == pytest.approx({f"Is it '{k}": v for k, v in expected.items()}, abs=0.02)
