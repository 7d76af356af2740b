"""The `cia` command. Each command imports what it needs only when it runs."""

import atexit
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated, Literal

import typer

from cia.mistakes import Mistake

app = typer.Typer(
    help="Train language models to find things out in conversation.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Overrides = Annotated[
    list[str] | None,
    typer.Argument(metavar="[KEY=VALUE]...", help="Hydra overrides, such as reward=delta_belief."),
]
Sweep = Annotated[bool, typer.Option("--multirun", "-m", help="Run every combination of values.")]
Own = Annotated[
    Path | None,
    typer.Option("--config-dir", help="A folder with your own env/NAME.yaml, and its code."),
]
Games = Annotated[Path, typer.Argument(metavar="RUN|FILE", help="A run, or games as JSON lines.")]
Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
audit = typer.Typer(help="Check what a result rests on.", no_args_is_help=True)
app.add_typer(audit, name="audit")


@app.callback()
def _start() -> None:
    # torch and transformers make a million lasting objects. Sweeping them for cycles again and
    # again takes a second of a command's start, and another as it exits.
    gc.set_threshold(100_000)
    atexit.register(_skip_last_sweep)
    if isinstance(sys.stdout, TextIOWrapper):  # a secret may have letters that the terminal lacks
        sys.stdout.reconfigure(errors="backslashreplace")


def _skip_last_sweep() -> None:
    if "triton" not in sys.modules:  # which would print a page about leaked objects
        gc.freeze()


@app.command()
def train(overrides: Overrides = None, sweep: Sweep = False, own: Own = None) -> None:
    """Train with RL, and evaluate on held-out tasks before and after."""
    _run("train", overrides, sweep, own)


@app.command()
def sft(overrides: Overrides = None, sweep: Sweep = False, own: Own = None) -> None:
    """Imitate the games in data=FILE, or else a scripted teacher."""
    _run("sft", overrides, sweep, own)


@app.command("eval")
def evaluate(overrides: Overrides = None, sweep: Sweep = False, own: Own = None) -> None:
    """Evaluate policy= a run folder, a hub id, an API model, oracle or random."""
    _run("eval", overrides, sweep, own)


@app.command()
def fit(overrides: Overrides = None, sweep: Sweep = False, own: Own = None) -> None:
    """Fit reward=prm, orm or sotopia, or belief=user_model, on data= a run or a file of games."""
    _run("fit", overrides, sweep, own)


@app.command()
def judge(
    first: Annotated[Path, typer.Argument(help="A run, or a file of games.")],
    second: Annotated[Path, typer.Argument(help="Another, on the same tasks.")],
    overrides: Overrides = None,
    rubric: Annotated[str | None, typer.Option(help="Your own criteria, as YAML.")] = None,
    as_json: Json = False,
    own: Own = None,
) -> None:
    """Have judge.model compare two policies' conversations, on personalisation and on quality."""
    from cia.commands.judge import main
    from cia.config.launch import Launch, launch

    with _explaining():
        line = Launch("judge", overrides or [], own=own, source=first)
        launch(line, partial(main, first, second, rubric, as_json=as_json), uses_model=False)


@app.command()
def score(games: Games, overrides: Overrides = None, sweep: Sweep = False, own: Own = None) -> None:
    """Print each game's rewards and beliefs as a JSON line."""
    from cia.commands.score import believer, main
    from cia.config.launch import Launch, launch
    from cia.games import records_beliefs

    lines: list[str] = []
    with _explaining():
        uses_model, given = not records_beliefs(games), overrides or []
        line = Launch("score", believer(games, given) * uses_model + given, sweep, own, games)
        launch(line, lambda job: lines.extend(main(games, job)), uses_model)
    typer.echo("\n".join(lines))  # outside Hydra, which would report a closed pipe as a crash


@app.command()
def report(
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH... [KEY=VALUE]...",
            help="Runs, sweeps, folders of runs, or files of games with their env settings.",
        ),
    ],
    out: Annotated[Path | None, typer.Option(help="The folder to write to.")] = None,
    baseline: Annotated[
        str | None, typer.Option(help="The arm to compare with, as in reward=outcome_only.")
    ] = None,
    target: Annotated[
        float | None, typer.Option(min=0, max=1, help="The success to count the cost of reaching.")
    ] = None,
    as_json: Json = False,
    own: Own = None,
) -> None:
    """Compare runs in a table, and write figures and a page with their transcripts."""
    from cia.commands.report import main

    with _explaining():
        main(sources, out, baseline, target, as_json, own)


@app.command()
def play(
    overrides: Overrides = None,
    seat: Annotated[
        Literal["user", "agent"], typer.Option(help="Yours. The user holds the secret.")
    ] = "user",
    own: Own = None,
) -> None:
    """Hold a secret against policy=, or take the agent's seat yourself."""
    from cia.commands.play import as_agent, as_user
    from cia.config.launch import Launch, launch

    with _explaining():
        if seat == "user":
            launch(Launch("play", overrides or [], own=own), as_user)
        else:
            launch(Launch("guess", overrides or [], own=own), as_agent, uses_model=False)


@app.command()
def export(
    run: Annotated[Path, typer.Argument(help="A run of cia train or cia sft.")],
    out: Annotated[Path | None, typer.Option(help="A new folder. Default: RUN/export.")] = None,
    adapter: Annotated[
        bool, typer.Option("--adapter/--merged", help="The LoRA adapter, or the whole model.")
    ] = False,
    own: Own = None,
) -> None:
    """Write a run's model for transformers and vLLM, with its prompt, template and card."""
    from cia.commands.export import arguments, main
    from cia.config.launch import Launch, launch

    with _explaining():
        line = Launch("export", arguments(run), own=own)
        launch(line, partial(main, out=out, adapter=adapter))


@app.command()
def check(overrides: Overrides = None, sweep: Sweep = False, own: Own = None) -> None:
    """Validate a config and its files without training, and say what this machine can run."""
    _run("check", overrides, sweep, own)


@audit.command("user")
def audit_user(
    file: Annotated[Path, typer.Argument(help="A table with columns secret, question and answer.")],
    overrides: Overrides = None,
    as_json: Json = False,
    sweep: Sweep = False,
    own: Own = None,
) -> None:
    """Put labelled questions to the simulated user, and count how often it agrees."""
    from cia.commands.audit_user import main
    from cia.config.launch import Launch, launch

    with _explaining():
        line = Launch("audit", overrides or [], sweep, own)
        launch(line, lambda job: main(file, job, as_json), uses_model=False)


@audit.command("run")
def audit_run(
    games: Games,
    overrides: Overrides = None,
    show: Annotated[int, typer.Option(min=0, help="Transcripts for each finding.")] = 2,
    as_json: Json = False,
    own: Own = None,
) -> None:
    """Look for reward hacking, and show the transcripts."""
    from cia.commands.audit_run import main
    from cia.commands.sources import job_for

    with _explaining():
        main(games, job_for(games, overrides or [], own).env, show, as_json)


@audit.command("review")
def audit_review(
    games: Games,
    overrides: Overrides = None,
    turns: Annotated[int, typer.Option(min=0, help="How many more turns to ask about.")] = 20,
    out: Annotated[Path | None, typer.Option(help="The file of verdicts.")] = None,
    own: Own = None,
) -> None:
    """Judge a sample of turns yourself, and see how far the reward agrees with you."""
    from cia.commands.review import main
    from cia.commands.sources import job_for

    with _explaining():
        main(games, job_for(games, overrides or [], own).env, turns, out)


def _run(command: str, overrides: list[str] | None, sweep: bool, own: Path | None) -> None:
    from cia.commands.sweep import concluded, run_job
    from cia.config.launch import Launch, launch

    line = Launch(command, overrides or [], sweep, own)
    with _explaining(), concluded(line.sweep):
        launch(line, run_job)


@contextmanager
def _explaining() -> Iterator[None]:
    from rich.console import Console

    from cia.runs.display import as_text
    from cia.runs.signals import Stopped

    try:
        yield
    except Mistake as mistake:
        console = Console(stderr=True, soft_wrap=True)
        for line in f"Error: {mistake}".splitlines():
            console.print(as_text(line, "red"))
        raise typer.Exit(2) from None
    except Stopped as stop:
        typer.echo(
            f"Stopped by {stop.signal.name}. Run the same command again to resume.", err=True
        )
        raise typer.Exit(128 + stop.signal) from None
