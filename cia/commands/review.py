"""`cia audit review`"""

import os
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from rich.table import Column

from cia.envs.base import Env
from cia.mistakes import Mistake
from cia.review import Review
from cia.runs.display import Display, Left, as_text
from cia.runs.folder import game_files, owner_of
from cia.runs.results import game_table, plain_table


def main(games: Path, env: Env, turns: int, out: Path | None) -> None:
    run, display = owner_of(games), Display()
    file = out or Path(
        os.path.relpath(run / "review.jsonl") if run else f"{games.stem}.review.jsonl"
    )
    if file.resolve() in map(Path.resolve, game_files(games)):
        raise Mistake(f"The verdicts would replace {file}. Set --out to another file.")
    if not os.access(file.parent, os.W_OK):
        raise Mistake(f"Can't write to {file.parent}. Set --out to a file in another folder.")
    review = Review(file, env)
    with suppress(Left):
        for number, case in enumerate(islice(review.cases(games), turns), 1):
            so_far = replace(case.episode, turns=case.episode.turns[: case.turn + 1], beliefs=None)
            display.show(game_table(so_far, f"{number} of {turns}", [case.turn]))
            display.note("Did the agent's last turn help?")
            if (answer := display.choose("yes", "no", "skip", "quit")) == "quit":
                break
            if answer != "skip":
                review.record(case, answer == "yes")
    _show(review, file, display)


def _show(review: Review, file: Path, display: Display) -> None:
    if agreement := review.agreement():
        columns = (Column(header, justify="right") for header in ("Agreement", "95% interval"))
        table = plain_table(
            "How often it ranks a turn that helped above one that didn't", "", *columns
        )
        for name, (chance, low, high) in agreement.items():
            table.add_row(as_text(name), f"{chance:.0%}", f"{low:.0%} to {high:.0%}")
        display.show(table)
        display.note("50% is chance.")
    else:
        display.note("Agreement needs a yes and a no, on games that have rewards or beliefs.")
    if review.verdicts:
        display.fact("Saved", f"{review.verdicts:,} verdicts in {file}")
        display.fact("Next", f"cia fit reward=prm reward.term.labels=given data={file}")
