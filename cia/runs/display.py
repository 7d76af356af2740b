"""The terminal: live progress where there is one, and plain lines where there isn't."""

import re
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from time import monotonic
from typing import Self

from rich.console import Console, RenderableType
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TextColumn,
    TimeRemainingColumn,
)
from rich.text import Text

from cia.team import Team

_PLAIN_LINE_SECONDS = 15


def as_text(words: str, style: str = "") -> Text:
    """Text that stays text: no markup is read, and control characters are spelt out."""
    return Text("".join(c if c.isprintable() else repr(c)[1:-1] for c in words), style)


def in_markdown(words: str) -> str:
    return re.sub(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", as_text(words).plain)


class Left(Exception):
    """The person at the terminal has gone."""


class Display:
    def __init__(self, console: Console | None = None) -> None:
        self.console = console or Console()

    @classmethod
    def for_status(cls) -> Self:
        """For a command whose standard output is its result."""
        return cls(Console(stderr=True))

    @classmethod
    def for_team(cls, team: Team) -> Self:
        return cls(Console(quiet=not team.leads))

    def note(self, words: str) -> None:
        self.console.print(as_text(words, "dim"), soft_wrap=True)

    def fact(self, label: str, words: str) -> None:
        self.console.print(
            Text(f"{label:<11}", "bold") + as_text(words, "not bold"), soft_wrap=True
        )

    def show(self, *parts: RenderableType) -> None:
        for part in parts:
            self.console.print()
            self.console.print(part)

    def ask(self, prompt: str) -> str:
        """A line of the person's. Ctrl-C and the end of their input both raise `Left`."""
        # In an event loop, a first Ctrl-C would only cancel the task, once it had its line.
        handler = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            return self.console.input(as_text(prompt, "bold")).strip()
        except (EOFError, KeyboardInterrupt):
            self.console.print()
            raise Left from None
        finally:
            signal.signal(signal.SIGINT, handler)

    def choose(self, *options: str) -> str:
        """One of the options, which the person may give by its first letter."""
        prompt = ", ".join(f"[{option[0]}]{option[1:]}" for option in options)
        while True:
            typed = self.ask(f"{prompt}: ").lower().rstrip(".!")
            if chosen := [option for option in options if typed and option.startswith(typed)]:
                return chosen[0]

    def show_wide(self, table: RenderableType) -> None:
        """In a file or a pipe, each row stays on one line."""
        wide = (
            self.console if self.console.is_terminal else Console(file=self.console.file, width=999)
        )
        wide.print()
        wide.print(table)

    @contextmanager
    def progress(self, title: str, total: int, done: int = 0) -> Iterator[Callable[[str], None]]:
        """Yields a function to call after each unit of work, with a word on how it is going."""
        if not self.console.is_interactive:
            yield _PlainProgress(self, title, total, done)
            return
        columns = (
            TextColumn("[bold]{task.description:<10}"),
            BarColumn(30),
            MofNCompleteColumn(),
            TextColumn("{task.fields[status]}"),
            TimeRemainingColumn(compact=True, elapsed_when_finished=True),
        )
        with Progress(*columns, console=self.console, refresh_per_second=2) as bar:
            task = bar.add_task(title, total=total, completed=done, status="")
            yield lambda status: bar.update(task, advance=1, status=status)


class _PlainProgress:
    def __init__(self, display: Display, title: str, total: int, done: int) -> None:
        self._display, self._title, self._total = display, title, total
        self._done = self._first = done
        self._started = self._printed = monotonic()

    def __call__(self, status: str) -> None:
        self._done += 1
        now = monotonic()
        spent = now - self._started
        if self._done == self._total:
            time = f"took {timedelta(seconds=round(spent))}"
        elif now - self._printed >= _PLAIN_LINE_SECONDS:
            left = spent / (self._done - self._first) * (self._total - self._done)
            time = f"{timedelta(seconds=round(left))} left"
        else:
            return
        self._printed = now
        self._display.fact(self._title, f"{self._done}/{self._total}  {status}  {time}")
