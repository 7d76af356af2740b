"""Measures a simulated user's yes/no answers against labels."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from cia.envs.base import Env
from cia.envs.game import Game, User
from cia.episode import Speech, Task
from cia.mistakes import NoReply
from cia.rollout import together
from cia.seeds import stream
from cia.tasks.rows import read_rows
from cia.tasks.yes_no import BLANK, YES, yes_no


@dataclass(frozen=True)
class Label:
    secret: str
    question: str
    answer: bool


def read_labels(path: Path) -> list[Label]:
    """A row with no answer is left out."""
    rows = read_rows(path, ("secret", "question", "answer"), may_be_blank=("answer",))
    answers = yes_no(rows, ["answer"])[:, 0].tolist()
    labelled = zip(rows.column("secret"), rows.column("question"), answers, strict=True)
    return [Label(secret, text, cell == YES) for secret, text, cell in labelled if cell != BLANK]


def audit_user(
    labels: list[Label], env: Env, user: User | None, watch: Callable[[], None] = lambda: None
) -> dict[str, int]:
    """Counts. A model knows every secret, and `facts` those of its table."""
    unknown = set(env.unknown_to_facts())
    secrets = {label.secret for label in labels}
    found = {secret: secret if user else env.names.find(secret) for secret in secrets}
    known = [
        (label, Task(secret, secret))
        for label in labels
        if (secret := found[label.secret]) and (user or secret not in unknown)
    ]
    errors = 0

    async def ask(label: Label, task: Task) -> bool | None:
        nonlocal errors
        with user.seat(env, task, stream("unused")) if user else nullcontext() as speaker:
            try:
                reply = (await Game(env, task, speaker).step(Speech(label.question))).reply
            except NoReply:
                errors, reply = errors + 1, ""
        watch()
        return {"Yes": True, env.WON: True, "No": False}.get(reply)

    replies = together(ask(label, task) for label, task in known)
    pairs = [(label.answer, reply) for (label, _), reply in zip(known, replies, strict=True)]
    answered = [(label, reply) for label, reply in pairs if reply is not None]
    return {
        "rows": len(labels),
        "known": len(known),
        "answered": len(answered),
        "agreed": sum(label == reply for label, reply in answered),
        "said_yes": sum(reply for _, reply in answered),
        "labelled_yes": sum(label for label, _ in answered),
        "both_yes": sum(label and reply for label, reply in answered),
        "errors": errors,
    }
