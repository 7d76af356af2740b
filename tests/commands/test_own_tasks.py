"""Users' own tables, labels and environments, and each built-in one, through the commands."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.commands.small import MODEL, QUIET, lines, summary

DOC = Path(__file__).parents[2] / "docs" / "own_environment.md"
TABLE = "secret,Is it odd?,Is it above five?\n" + "".join(
    f"00{n},{n % 2},{n > 5}\n" for n in range(10)
)
BRIEF_WARM_START = ["model=nano", "model.warm_start.sft.steps=10", "trainer.max_tokens=16"]


def test_nano_trains_on_a_table_with_nothing_else_to_write(cia):
    Path("table.csv").write_text(TABLE)
    command = ["train", "env.tasks=table.csv", *MODEL, *QUIET, "run.dir=a"]
    assert "10 things by 2 facts" in cia(*command).output
    assert summary("a")["after"]["success"] > 0.5
    assert Path("a/inputs/train.csv").read_text() == TABLE
    assert all(game["secret"].startswith("00") for game in lines("a/episodes/before.jsonl"))

    Path("table.csv").write_text(TABLE + "010,0,1\n")
    assert "inputs.env was" in cia(*command, status=2).output
    assert "10 things by 2 facts" in cia("eval", "policy=a", *QUIET).output

    Path("test.txt").write_text("\n".join(f"00{n}" for n in range(10)))
    others = ["env.tasks=table.csv", "env.test=test.txt", "eval.split=test", "run.dir=b"]
    assert "trained on them: 6 secrets" in cia("eval", "policy=a", *QUIET, *others).output
    assert summary("b")["tasks"] == 4


def test_a_secret_prints_on_a_terminal_that_lacks_its_letters(tmp_path):
    (tmp_path / "words.txt").write_text("São Paulo", encoding="utf-8")
    job = ["model=nano", "policy=random", "env.tasks=words.txt", "env.hold_out=false", *QUIET]
    plain = os.environ | {"PYTHONIOENCODING": "ascii"}
    output = subprocess.check_output(
        [sys.executable, "-m", "cia", "eval", *job], cwd=tmp_path, env=plain
    )
    assert rb"S\xe3o Paulo" in output


def test_training_on_words_that_facts_does_not_know_is_refused(cia):
    Path("words.txt").write_text("geometry\nhope\nlaw\nidea\nfact\n")
    assert "nothing about 5 secrets" in cia("check", "env.tasks=words.txt", "model=nano").output
    assert "Set user=llm" in cia("train", "env.tasks=words.txt", "model=nano", status=2).output


def test_the_documented_environment_runs(cia, monkeypatch):
    monkeypatch.syspath_prepend("unused")  # so that the path is put back afterwards
    for name, code in re.findall(r"`(mine/\S+)`:\n\n```\w+\n(.*?)```", DOC.read_text(), re.DOTALL):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(code)
    own = ["--config-dir", "mine", "env=number", *QUIET]
    cia("eval", *own, "policy=oracle", "run.dir=oracle")
    cia("train", *own, *BRIEF_WARM_START, "run.dir=a")
    assert summary("oracle")["success"] == 1 and len(lines("a/metrics.jsonl")) == 3
    assert Path("a/inputs/code/numbers_game.py").exists()
    assert "env.highest" in cia("check", *own, "env.higest=9", status=2).output


@pytest.mark.parametrize(
    "env",
    ["guess_my_city", "murder_mystery", "tech_support", "exercise", "education", "negotiation"],
)
def test_each_environment_trains(cia, env):
    cia("train", f"env={env}", *BRIEF_WARM_START, *QUIET, "eval.tasks=2", "run.dir=a")
    assert max(line["sampler_gap"] for line in lines("a/metrics.jsonl")) < 1e-4
    graded = any(key.startswith("scores/") for key in summary("a")["after"])
    assert graded == (env in ("education", "negotiation"))
    masked = "mask_name: true" in Path("a/config.yaml").read_text()
    assert masked == (env in ("guess_my_city", "tech_support"))


def test_the_audit_counts_what_the_user_knows_answers_and_gets_right(cia):
    Path("labels.csv").write_text(
        "Secret;Question;Answer\n"
        "Dog;Is the secret word a living thing?;Yes\n"
        "dog;is it not alive;yes\n"
        "dog;Is it a dog?;yes\n"
        "car;Is it made of metal?;TRUE\n"
        "dog;Does it like jazz?;no\n"
        "geometry;Is it alive?;no\n"
    )
    counts = json.loads(cia("audit", "user", "labels.csv", "--json").stdout)
    assert [counts[key] for key in ("rows", "known", "answered", "agreed")] == [6, 5, 4, 3]
    assert "3 of 4 (75.0%)" in cia("audit", "user", "labels.csv").stdout
