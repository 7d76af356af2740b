"""Measures a simulated user against the answers in a file of recorded games of 20 Questions."""

import csv
import json
from pathlib import Path
from time import perf_counter
from typing import Annotated

import typer

from cia.audit_user import Label
from cia.envs.game import Game
from cia.envs.twenty_q import TwentyQuestions
from cia.episode import Speech
from cia.rollout import together
from cia.seeds import digest, stream

app = typer.Typer(add_completion=False)


@app.command()
def labels(
    games: Path,
    out: Path,
    half: Annotated[int, typer.Option(help="0 is for development, and 1 for reports.")] = 1,
    sample: Annotated[int | None, typer.Option(help="Keep this many, drawn at random.")] = None,
) -> None:
    """Write the questions that aren't guesses, on half of the secrets, for `cia audit user`."""
    env, rows = TwentyQuestions(), []
    for game in map(json.loads, games.read_text(encoding="utf-8").splitlines()):
        if int(digest("half", game["secret"]), 16) % 2 == half:
            texts = [message["content"] for message in game["messages"]]
            rows += [
                Label(game["secret"], question, answer == "Yes")
                for question, answer in zip(texts[::2], texts[1::2], strict=False)
                if answer in ("Yes", "No") and question.strip() and not _guesses(env, question)
            ]
    if sample:
        rows = [rows[at] for at in stream("labels").choice(len(rows), sample, replace=False)]
    with out.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(
            [("secret", "question", "answer"), *(vars(r).values() for r in rows)]
        )


def _guesses(env: TwentyQuestions, text: str) -> bool:
    return env.move(Speech(text), None).name is not None


@app.command()
def speed() -> None:
    """Time `facts` on whole games of the table's questions: first unseen, then familiar."""
    env = TwentyQuestions()
    speeches = [
        Speech(question.replace(" it ", " the secret word ", 1)) for question in env.questions(None)
    ]

    async def ask(tasks: int) -> None:
        for task in env.all_tasks[:tasks]:
            for start in range(0, len(speeches), env.max_turns):
                game = Game(env, task)
                for speech in speeches[start : start + env.max_turns]:
                    await game.step(speech)

    for name, tasks in {"unseen": 1, "familiar": len(env.all_tasks)}.items():
        started = perf_counter()
        together([ask(tasks)])
        print(
            f"{name}: {tasks * len(speeches) / (perf_counter() - started):,.0f} questions a second"
        )


if __name__ == "__main__":
    app()
