"""Input past a limit is refused in little memory, and the parsers take anything."""

import contextlib
import json
import os
import tracemalloc
from pathlib import Path

import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyarrow import parquet

from cia.engines import api_chat
from cia.envs.data import parse_yaml
from cia.envs.twenty_q import TwentyQuestions
from cia.games import read_games
from cia.mistakes import Mistake, NoReply
from cia.tasks.rows import read_rows
from tests.commands.small import SMALL
from tests.test_games import anything

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))


def sparse(size, start=b""):
    def write(path):
        path.write_bytes(start)
        os.truncate(path, size)

    return write


def text(content):
    return lambda path: path.write_text(content)


def table(path):
    return read_rows(path, ("secret",))


def many_cells(path):
    with parquet.ParquetWriter(
        path, pa.schema([(f"q{n}", pa.null()) for n in range(60)])
    ) as writer:
        writer.write_table(pa.table({f"q{n}": pa.nulls(10**7) for n in range(60)}))


@pytest.mark.parametrize(
    ("name", "write", "read", "cause"),
    [
        ("a.csv", sparse(2 * 10**9), table, "limit of 1 GB"),
        ("a.csv", sparse(9 * 10**8, b"secret\ncat\n"), table, "line 3: the row is over"),
        (
            "a.jsonl",
            sparse(9 * 10**8, b'{"a": "'),
            lambda p: read_games(p, None),
            "line 1: the row",
        ),
        ("a.txt", text("x" * 100_001), table, "100,000 characters"),
        ("a.jsonl", text('{"secret": ' + "[" * 10**5), table, "200 levels"),
        (
            "a.json",
            text('{"train": ' + "[" * 10**5),
            lambda p: TwentyQuestions(tasks=str(p)),
            "200",
        ),
        ("a.parquet", many_cells, table, "limit of 1 GB"),
        ("a.csv", os.mkfifo, table, "a pipe or a device"),
        ("a.yaml", sparse(10**8), parse_yaml, "limit of 10 MB"),
        ("a.yaml", text("a: " + "[" * 300 + "]" * 300), parse_yaml, "200 levels"),
        ("a.yaml", text(BOMB), parse_yaml, "1,000,000 values"),
        ("a.yaml", text("a: &a [*a]"), parse_yaml, "1,000,000 values"),
    ],
)
def test_input_past_a_limit_is_refused_in_little_memory(tmp_path, name, write, read, cause):
    write(path := tmp_path / name)
    tracemalloc.start()
    try:
        with pytest.raises(Mistake, match=cause):
            read(path)
        assert tracemalloc.get_traced_memory()[1] < 50e6
    finally:
        tracemalloc.stop()


def test_a_mistyped_user_is_refused_before_the_warm_start(cia):
    job = ["train", *SMALL, "model.warm_start.seed=77", "user.model=./absent"]
    result = cia(*job, status=2)
    assert "./absent" in result.stderr and "Training the warm start" not in result.output


def test_a_prompt_file_reads_the_same_as_windows_saves_it(tmp_path):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        (tmp_path / "a.yaml").write_bytes("system:\xa0Trouve le\xa0café\r\n".encode(encoding))
        assert parse_yaml(tmp_path / "a.yaml") == {"system": "Trouve le café"}


@pytest.mark.parametrize(
    ("said", "verdict"),
    [("Yes", True), ("**no.**", False), ("No, it isn't", False), ("Yes it is", True)]
    + [
        (words, None)
        for words in ("No idea", "yes and no", "Yes/No", "Not", "No, I can't help with that.")
    ],
)
def test_only_a_yes_or_a_no_is_a_verdict(said, verdict):
    with pytest.raises(NoReply) if verdict is None else contextlib.nullcontext():
        assert api_chat._verdict({"message": {"content": said}}) is verdict


tokens = st.fixed_dictionaries({"token": anything | st.sampled_from("01"), "logprob": anything})
choices = st.fixed_dictionaries(
    {
        "message": anything | st.fixed_dictionaries({"content": anything}),
        "logprobs": anything
        | st.lists(tokens).map(lambda top: {"content": [{"top_logprobs": top}]}),
    }
)


@given(choices)
def test_any_reply_is_read_or_is_an_error(choice):
    with contextlib.suppress(NoReply):
        assert api_chat._verdict(choice) in (True, False)
    with contextlib.suppress(NoReply):
        assert api_chat._speech(choice).text
    with contextlib.suppress(NoReply):
        assert all(-20 < each <= 0 for each in api_chat._weights(choice, ("0", "1")))


PIECES = ["secret", "cat", "dog", "Is it big?", "yes", "no", "split", "test", "sep=", "```", "é"]
PIECES += [*',;\t|"\n\r {}[]:\\', '{"secret": ', "\\ud800", "\ufeff", "1e999", "null"]


@given(
    st.lists(st.sampled_from(PIECES), max_size=30), st.sampled_from(["txt", "csv", "jsonl", "json"])
)
def test_any_task_file_is_played_or_refused(tmp_path_factory, pieces, suffix):
    path = Path(tmp_path_factory.getbasetemp(), f"tasks.{suffix}")
    path.write_text("".join(pieces), encoding="utf-8")
    with contextlib.suppress(Mistake):
        assert json.dumps(TwentyQuestions(tasks=str(path)).secrets, ensure_ascii=False).encode()
