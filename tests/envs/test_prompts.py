import json

import pytest

from cia.envs.tech_support import TechSupport
from cia.envs.twenty_q import TwentyQuestions
from cia.mistakes import Mistake
from tests.talk import find, ruling


def with_prompts(tmp_path, text, kind=TwentyQuestions, name="prompts.yaml"):
    (tmp_path / name).write_text(text)
    return kind(prompts=str(tmp_path / name))


def test_a_file_replaces_the_prompts_that_it_names(tmp_path, env):
    own = with_prompts(tmp_path, "opening: You have {{ max_turns }}.\nguess: Answer=<{{ secret }}>")
    task = find(own, secret="dog")
    assert own.briefing(task) == [
        env.briefing(task)[0],
        {"role": "user", "content": "You have 20."},
    ]
    assert own.guess("dog") == ("Answer=<dog>", (8, 11))
    assert ruling(own, task, "Answer=<dog>").won
    assert own.fingerprint != env.fingerprint


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("system: It is {{ secret }}.", "system uses secret"),
        ("guess: Is it {secret}?", "exactly once"),
        ("sytem: Hello", "Did you mean system"),
        ("system: Hello {{", "not a valid Jinja"),
        ("system: [a, b]", "must be text"),
        ("guess: x{{ secret + 1 }}", "guess fails"),
        ("Just some words", "name: value"),
        ("guess: x{{ secret.__class__.__mro__ }}", "unsafe"),
    ],
)
def test_a_bad_prompt_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(Mistake, match=cause):
        with_prompts(tmp_path, text)


def test_paprikas_prompt_comes_through_exactly(tmp_path):
    published = json.dumps({"agent": "Say {{hi}} {% x %}: {agent} \n", "train": []})
    env = with_prompts(tmp_path, published, TechSupport, "service.json")
    task = env.all_tasks[0]
    expected = "Say {{hi}} {% x %}: " + task.setting + " \n"
    assert env.briefing(task) == [{"role": "user", "content": expected}]
