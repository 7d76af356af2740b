import contextlib
import csv
import io
import json

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyarrow import parquet

from cia.mistakes import Mistake
from cia.tasks.formats import MAX_BYTES
from cia.tasks.rows import read_rows, read_text
from cia.tasks.yes_no import yes_no

WORDS = ["null", "NA", "007", "1.10", "True", "#1", "São Paulo", "Washington, D.C.", '12" ruler']
TABLE = 'secret,Alive?,"Big, or heavy?"\ncat,yes,no\nSão Paulo,no,\n'
CLEAN = (["secret", "Alive?", "Big, or heavy?"], ["cat", "São Paulo"], [[1, 0], [0, 2]])
CASES = ("complaint", "secret"), ("details", "fix", "split")
quick = settings(max_examples=40, deadline=None, derandomize=True, database=None)


def saved(folder, content, name="things.csv"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def things(folder, content, name="things.csv"):
    return read_rows(saved(folder, content, name), ("secret",), ("split",))


def table(folder, content, name="things.csv"):
    rows = things(folder, content, name)
    questions = [column for column in rows.columns if column != "secret"]
    return rows.columns, rows.column("secret"), yes_no(rows, questions).tolist()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["é", "ab", "€5 “x” – y\n", "ÀÉÎÕÜ", "# coding: latin-1\ncafé"])
def test_short_files_are_decoded_rightly(tmp_path, text, encoding):
    assert read_text(saved(tmp_path, text.encode(encoding))) == text


def test_missing_unreadable_and_oversized_files_are_refused(tmp_path):
    with pytest.raises(Mistake, match="does not exist"):
        read_text(tmp_path / "absent.txt")
    with pytest.raises(Mistake, match="Cannot read"):
        read_text(tmp_path)
    with (tmp_path / "huge.txt").open("wb") as sparse:
        sparse.truncate(MAX_BYTES + 1)
    with pytest.raises(Mistake, match="limit of 1 GB"):
        read_text(tmp_path / "huge.txt")


@pytest.mark.parametrize("name", ["things.txt", "things.csv"])
@pytest.mark.parametrize("header", ["", "secret\n", " Secret ,,\n", '"secret"\n'])
def test_a_word_list_stays_as_typed(tmp_path, name, header):
    rows = things(tmp_path, header + "\n".join(WORDS), name)
    assert (rows.columns, rows.column("secret")) == (["secret"], WORDS)
    assert rows.column("split") == [""] * len(WORDS)


@pytest.mark.parametrize(
    ("name", "content", "secrets"),
    [
        ("a.txt", "Paris, France\nRome, Italy\n", ["Paris, France", "Rome, Italy"]),
        ("a.csv", "secret\nParis, France\nRome, Italy\n", ["Paris, France", "Rome, Italy"]),
        ("a.csv", '"Paris, France",,\n,,\n"12"" ruler",,\n', ["Paris, France", '12" ruler']),
        ("a.txt", '"Weird Al" Yankovic\n1,000\n', ['"Weird Al" Yankovic', "1,000"]),
        ("a.txt", "apple\nsecret\ncat\n", ["apple", "secret", "cat"]),
        ("a.txt", "```\ncat\n\n dog\xa0\n```\n", ["cat", "dog"]),
        ("a.csv", ",secret\n0,123\n1,456\n", ["123", "456"]),
        ("a.jsonl", '{"secret": 1.10}\n{"secret": 7}\n{"secret": true}', ["1.10", "7", "true"]),
    ],
)
def test_lists_are_told_from_tables(tmp_path, name, content, secrets):
    assert things(tmp_path, content, name).column("secret") == secrets


@pytest.mark.parametrize(
    "content",
    [
        TABLE,
        TABLE.encode("utf-16"),
        TABLE.encode("cp1252"),
        "\ufeff" + TABLE.replace("\n", "\r\n"),
        TABLE.replace("\n", "\r"),
        TABLE.replace("\n", ",,\n,,,,\n\n"),
        TABLE.replace("secret,", " SECRET\xa0, "),
        TABLE.replace("São Paulo", "Sa\u0303o\xa0Paulo "),
        TABLE.replace("no,\n", "no"),
        TABLE.replace("São", '\ufeffSecret,alive?,"Big, or heavy?"\nSão'),
        'Our "things", 2024\n\n' + TABLE,
        f"```csv\n{TABLE}```\n",
        "secret;Alive?;Big, or heavy?\ncat;1,0;0,0\nSão Paulo;0,0;\n",
        "sep=:\nsecret:Alive?:Big, or heavy?\ncat:yes:no\nSão Paulo:no:\n",
        "secret\tAlive?\tBig, or heavy?\ncat\tyes\tno\nSão Paulo\tno\t\n",
        "| secret | Alive? | Big, or heavy? |\n|-|-|-|\n| cat | y | n |\n| São Paulo | n | |\n",
        ',secret,Alive?,"Big, or heavy?"\n0,cat,True,0.0\n1,São Paulo,False,NaN\n',
        '{"secret": "cat", "Alive?": true, "Big, or heavy?": 0}\n\n'
        '{"alive?": "no", "Secret": "São Paulo"}\n',
        '[\n{\n"secret": "cat",\n"Alive?": 1.0,\n"Big, or heavy?": "N"\n},\n'
        '{"secret": "S\\u00e3o Paulo", "Alive?": false, "Big, or heavy?": null}]\n',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, content):
    assert table(tmp_path, content) == CLEAN


def test_a_header_may_hold_a_line_break(tmp_path):
    assert table(tmp_path, '"Is it\nbig?",secret\nno,cat\n')[0] == ["Is it\nbig?", "secret"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "", "is empty"),
        ("a.csv", "\n,,\n", "is empty"),
        ("a.csv", "secret,big\n", "has no rows"),
        ("a.jsonl", "", "has no rows"),
        ("a.xlsx", b"PK\x03\x04\x14\x00\x00\x00\x08\x00", "spreadsheet"),
        ("a.csv", "secret,Big,big \ncat,yes,no\n", "twice, as 'Big' and 'big'"),
        ("a.csv", "secret,big\ncat,yes\ndog,yes,no\n", "line 3: 'no' is in column 3"),
        ("a.csv", "secret,,big\ncat,yes,no\n", "line 2: 'yes' is in column 2"),
        ("a.csv", "secret\ncat,yes\ndog,no\n", "line 2: there are more cells"),
        ("a.csv", 'secret,big\n"cat,yes\ndog,no\n', "line 2: a cell opens with a quote"),
        ("a.csv", 'secret,big\n"cat,yes\n"dog",no\n', "line 2: a cell opens with a quote"),
        ("a.txt", 'cat\n"dog\n', "line 2: a cell opens with a quote"),
        ("a.csv", "secret,big\ncat,yes\n\n,no\n", "line 4: secret is blank"),
        ("a.csv", "secret,big\ncat,no\ndog,maybe\n", "line 3, column 'big': 'maybe' is not yes"),
        ("a.csv", "big,secrte\nyes,cat\n", "no column named secret.*Did you mean secrte"),
        ("a.txt", "thing, big\ncat, yes\ndog, no\n", "no column named secret"),
        ("a.txt", "thing\tkind\ncat\tpet\n", "no column named secret"),
        ("a.txt", "secret big\ncat no\nwhale yes\n", "Put commas between columns"),
        ("a.csv", "cat,yes,no\nsecret,no,yes\ndog,yes,no\n", "no column named secret"),
        ("a.csv", "Paris, France\nRome, Italy\n", "double quotes"),
        ("a.txt", "Our things\n\nsecret\ncat\n", "line 3 may be a header"),
        ("a.txt", "secret\ncat\nsecret\ndog\n", "line 3 repeats the header"),
        ("a.jsonl", '{"word": "cat"}', "Did you mean word"),
        ("a.jsonl", '{"secret": "cat"}\n{"big": true}', "line 2: secret is blank"),
        ("a.jsonl", '{"secret": "cat"}\n{"secret": "dog"', "line 2: broken JSON"),
        ("a.jsonl", '{"secret": "cat", "secret": "dog"}', "'secret' comes twice"),
        ("a.jsonl", '{"secret": "cat", "Big": 1, "big": 0}', "'big' comes twice"),
        ("a.jsonl", '{"secret": ["cat"]}', "secret is a list"),
        ("a.jsonl", '{"secret": "cat", "big": {"a": 1}}', "column 'big'"),
        ("a.txt", '["cat", "dog"]', "line 1: this is not a JSON object"),
        ("a.json", '[{"secret": "cat"},', "does not end with ]"),
    ],
)
def test_a_mistake_names_the_file_and_the_cause(tmp_path, name, content, message):
    with pytest.raises(Mistake, match=message) as raised:
        table(tmp_path, content, name)
    assert str(tmp_path / name) in str(raised.value)


def test_cases_keep_their_free_text_and_lines(tmp_path):
    content = 'ID,Complaint,secret,fix\n1,"No ""power"",\r\nat all",fuse,Swap\n\n2,Slow; hot,fan,\n'
    rows = read_rows(saved(tmp_path, content), *CASES)
    assert rows.columns == ["ID", "complaint", "secret", "fix"]
    assert rows.column("complaint") == ['No "power",\nat all', "Slow; hot"]
    assert rows.lines == [2, 5]


def test_a_missing_column_is_named_with_the_nearest_header(tmp_path):
    with pytest.raises(Mistake, match=r"no column named complaint.*Did you mean complaints"):
        read_rows(saved(tmp_path, "Tickets\nid;complaints;secret\n1;Slow;fan\n"), *CASES)


def test_a_required_column_may_be_allowed_blanks(tmp_path):
    path = saved(tmp_path, "secret,question,answer\ncat,Big?,\ncat,Alive?,Y\n")
    required = ("secret", "question", "answer")
    assert yes_no(read_rows(path, required, may_be_blank=("answer",)), ["answer"]).tolist() == [
        [2],
        [1],
    ]
    with pytest.raises(Mistake, match="line 2: answer is blank"):
        read_rows(path, required)


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        (0, ["no", " N ", "FALSE", "0", "0.0", "No."]),
        (1, ["Yes\xa0", "y", "True", "1", "1.0", "1E+00"]),
        (2, ["", "?", "Unknown", "n/a", "NA", "null", "NaN", "None", "#N/A", "-"]),
    ],
)
def test_answers_may_be_spelled_in_many_ways(tmp_path, code, spellings):
    rows = things(tmp_path, "secret,big\n" + "".join(f"cat,{cell}\n" for cell in spellings))
    answers = yes_no(rows, ["big"])
    assert answers.dtype == np.int8
    assert answers.tolist() == [[code]] * len(spellings)
    assert yes_no(rows, []).shape == (len(spellings), 0)


def test_parquet_is_read_with_aliases_and_nested_values(tmp_path):
    columns = {"golden_answers": ["007", "NA"], "big": [1.0, np.nan], "notes": [["a"], None]}
    path = tmp_path / "things.parquet"
    parquet.write_table(pa.table(columns), path)
    rows = read_rows(path, ("secret",), aliases={"golden_answers": "secret"})
    assert rows.column("secret") == ["007", "NA"]
    assert yes_no(rows, ["big"]).tolist() == [[1], [2]]
    with pytest.raises(Mistake, match="row 1, column 'notes'"):
        yes_no(rows, ["notes"])
    with pytest.raises(Mistake, match="not a whole parquet file"):
        things(tmp_path, path.read_bytes()[:-9], "cut.parquet")


free_text = st.text("ab1é東 ,;\t|\"'\n\\{}:#", min_size=1, max_size=12).map(str.strip).filter(bool)


@quick
@given(
    st.lists(st.tuples(free_text, free_text), min_size=1, max_size=5),
    st.sampled_from([",", ";", "\t", "|", "jsonl", "json"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_free_text_survives_every_format(tmp_path_factory, cases, form, encoding):
    objects = [dict(zip(CASES[0], case, strict=True)) for case in cases]
    out = io.StringIO()
    if form == "json":
        json.dump(objects, out, indent=1)
    elif form == "jsonl":
        out.writelines(json.dumps(each, ensure_ascii=False) + "\n" for each in objects)
    else:
        csv.writer(out, delimiter=form).writerows([CASES[0], *cases])
    rows = read_rows(saved(tmp_path_factory.mktemp("t"), out.getvalue().encode(encoding)), *CASES)
    assert list(zip(rows.column("complaint"), rows.column("secret"), strict=True)) == cases


@quick
@given(st.lists(st.dictionaries(st.sampled_from("abc"), st.integers(0, 2)), min_size=1))
def test_answers_survive_keys_that_differ_between_lines(tmp_path_factory, answers):
    lines = [
        json.dumps({key: [False, 1, None][code] for key, code in row.items()} | {"secret": "cat"})
        for row in answers
    ]
    rows = things(tmp_path_factory.mktemp("t"), "\n".join(lines), "things.jsonl")
    keys = sorted(set().union(*answers))
    assert yes_no(rows, keys).tolist() == [[row.get(key, 2) for key in keys] for row in answers]


@quick
@given(st.lists(st.sampled_from(["secret", "yes", "sep=", "```", *'é,;\t|"\n\xa0{}[]: -'])))
def test_any_text_is_read_or_is_a_mistake(tmp_path_factory, pieces):
    with contextlib.suppress(Mistake):
        table(tmp_path_factory.mktemp("t"), "".join(pieces))
