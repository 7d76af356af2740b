import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cia.episode import Task
from cia.games import as_game, read_games
from cia.mistakes import Mistake
from cia.policies import ScriptedPolicy
from cia.rollout import Rollout
from cia.scorers.beliefs import ExactBelief


def game(*texts, **fields):
    roles = ["assistant", "user"] * len(texts)
    messages = [{"role": role, "content": text} for role, text in zip(roles, texts, strict=False)]
    return {"secret": "dog", "messages": messages} | fields


@pytest.fixture(scope="module")
def read(tmp_path_factory, env):
    def read(content):
        path = tmp_path_factory.getbasetemp() / "games.jsonl"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return read_games(path, env)

    return read


def test_saved_episodes_read_back_whole(read, env):
    rollout = Rollout(env, ScriptedPolicy(env, "teacher"), ExactBelief())
    saved = [as_game(episode) for (episode,) in rollout(env.split("train")[:20], 1, (0,))]
    assert [as_game(e) for e in read("\n".join(map(json.dumps, saved)).encode())] == saved


def test_the_rules_fill_in_what_a_game_does_not_record(read, env):
    (episode,) = read(game("Is it big?", "No", "is it BIG", "No", "Hm.", "", "Is it a dog?"))
    filled = as_game(episode)
    assert (filled["won"], filled["repeated_turns"], filled["invalid_turns"]) == (True, [1], [2])
    assert episode.briefing == env.briefing(Task("dog", "dog"))


def test_a_game_ends_where_the_rules_find_it_won(read):
    (episode,) = read(game("Is it a dog?", "Yes!", "Thanks!", log_beliefs=[-3, -2, -1]))
    assert (episode.won, len(episode.turns), len(episode.beliefs.log_p_secret)) == (True, 1, 2)


def test_what_a_game_records_overrules_the_rules(read):
    (episode,) = read(game("Hm.", "No", "Is it like a dog?", won=True, invalid_turns=[]))
    assert episode.won and not episode.turns[0].ruling.invalid


def test_a_file_as_windows_saves_it_reads_the_same(read):
    clean = game("Is it a dog?")
    messy = json.dumps(clean).replace("secret", "Secret").replace("assistant", "Assistant")
    assert read(f"\ufeff\r\n{messy}\r\n\r\n".encode()) == read(clean)
    assert read(json.dumps([clean], indent=2).encode("utf-16")) == read(clean)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no games"),
        (b'{"secret": "dog"', "line 1: broken JSON"),
        ([[game("A dog?")]], "JSON object"),
        (game("A \ud800?"), "broken JSON"),
        (b'{"a": ' + b"[" * 300 + b"]" * 300 + b"}", "200 levels"),
        (game("A" * 100_001), "100,000 characters"),
        (game("A dog?", secret=7), '"secret"'),
        (game(), "never speaks"),
        (game(None), "message 1"),
        (game(messages=game("A?")["messages"] * 2), "message 2 must be the user's"),
        (game("A dog?", won="no"), '"won"'),
        (game("A dog?", invalid_turns=[1]), "from 0 to 0"),
        (game("A dog?", log_beliefs=[-1]), "2 numbers"),
        (game("A dog?", log_beliefs=[0.1, 0.9]), "log-probabilities"),
        (game("A dog?", log_beliefs=[-1, float("nan")]), "finite"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_game_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(Mistake, match=cause):
        read(content)


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
)
FIELDS = ["secret", "messages", "won", "log_beliefs", "invalid_turns", "repeated_turns", "task"]
FIELDS += ["marks", "labels", "scores", "conduct", "stop", "channels", "error", "leaked_turns"]


@given(st.sampled_from(FIELDS), anything)
def test_any_value_in_any_field_is_read_or_refused(read, field, value):
    try:
        assert len(read(game("Is it a dog?") | {field: value})) == 1
    except Mistake as mistake:
        assert "line 1" in str(mistake)
