"""`cia play` and `cia audit review`, in a real terminal."""

import os
import re
import sys
from contextlib import contextmanager
from pathlib import Path

import pexpect
import pytest

from cia.envs.twenty_q import TwentyQuestions
from tests.commands.small import QUIET, SMALL, WORLD, lines, summary
from tests.talk import find, replies

ENV = TwentyQuestions(things=16, facts=8, max_turns=8)
PROMPT = r"\[q\]uit: "


@contextmanager
def terminal(*arguments):
    """Holds that the command exits cleanly."""
    plain = os.environ | {"TERM": "dumb"}
    command = ["-m", "cia", *map(str, arguments)]
    with pexpect.spawn(sys.executable, command, env=plain, encoding="utf-8", timeout=120) as child:
        child.delaybeforesend = None
        yield child
        child.expect(pexpect.EOF)
        assert "Traceback" not in child.before and "never retrieved" not in child.before
        assert child.wait() == 0


def test_a_person_holds_a_secret_and_sees_the_top_guesses_move(cia):
    task, chances = find(ENV, secret=ENV.secrets[5]), []
    with terminal("play", "policy=oracle", *WORLD, "env.max_turns=8") as child:
        child.expect(PROMPT)
        screen = child.before
        child.sendline("[/bold]")  # is no answer, so it asks again
        while child.expect([PROMPT, "The agent won"]) == 0:
            screen += child.before
            chances += re.findall(rf"{task.secret} +([\d.]+)%", screen)
            (reply,) = replies(ENV, task, re.findall(r"Agent +(.*)\r", screen)[-1])
            child.sendline({"You got it": "Y", "I can't tell": "c"}.get(reply, reply))
            screen = ""
    assert sorted(chances, key=float) == chances and float(chances[-1]) >= 50


def test_a_model_plays_with_a_search_until_ctrl_c(cia):
    cia("sft", *SMALL, "sft.steps=1", "run.dir=run")
    with terminal("play", "policy=run", "search=info_gain") as child:
        child.expect(PROMPT)
        assert len(re.findall(r"\d%", child.before)) >= 4
        child.sendline("no")
        child.expect(r"Turn 2 of 4.*% +[+-]\d")
        child.expect(PROMPT)
        child.sendintr()
    assert (
        "every draft to you" in cia("play", "policy=run", "search=belief_oracle", status=2).stderr
    )


def test_a_person_plays_a_dealt_user(cia):
    with terminal("play", "policy=oracle", "env=exercise", "model=nano") as child:
        while child.expect([r"You \[.*\]: ", "The agent won"]) == 0:
            child.sendline("")


def test_a_person_takes_the_agents_seat_and_is_told_the_secret_only_afterwards(cia):
    job = ["play", "--seat", "agent", *WORLD, "seed=3"]
    with terminal(*job) as child:
        child.expect("You +")
        opening = child.before
        child.sendeof()
        child.expect(r"Secret +(.*)\r")
        secret = child.match[1]
    assert secret not in opening
    with terminal(*job) as child:
        for said, reply in [("[/bold] hm", ENV.INVALID), (f"Is it '{secret}'?", "You won in 2")]:
            child.expect("You +$")
            child.sendline(said)
            child.expect_exact(reply)


def test_a_review_saves_each_verdict_and_feeds_a_fit(cia):
    cia("train", *SMALL, "run.dir=run")
    with terminal("audit", "review", "run", "--turns", 9) as child:
        for answer in ["y", "n", "s", "y"]:
            child.expect(PROMPT)
            assert "The secret is" in child.before and "Belief" not in child.before
            child.sendline(answer)
        child.expect(PROMPT)
        child.sendintr()
        child.expect("Agreement.*advantage.*3 verdicts")
    with terminal("audit", "review", "run", "--turns", 1) as child:
        child.expect(PROMPT)
        child.sendline("no")
        child.expect(r"4 verdicts.*Next +cia (.*)\r")
        fit = child.match[1].split()
    games = lines("run/review.jsonl")
    assert sorted(x for game in games for x in game["labels"] if x is not None) == [0, 0, 1, 1]
    cia(*fit, "policy=run", *QUIET, "fit.steps=1", "run.dir=fitted")
    assert summary("fitted")["games"] == len(games)


@pytest.mark.parametrize("out", ["games.jsonl", "others.jsonl"])
def test_a_review_overwrites_no_games(cia, out):
    game = '{"secret": "dog", "messages": [{"role": "assistant", "content": "Is it alive?"}]}'
    for name in ("games.jsonl", "others.jsonl"):
        Path(name).write_text(game)
    assert "--out" in cia("audit", "review", "games.jsonl", "--out", out, status=2).stderr
