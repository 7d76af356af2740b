"""The audit recipe: puts saved games through the checks afresh, a file at a time."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from cia.analysis.audit import ABOUT, EMPTY_REWARD, FEWEST_STEPS, as_metrics, findings, shares
from cia.analysis.hacks import flags_of
from cia.envs.base import Env
from cia.episode import Episode
from cia.game_record import by_turn
from cia.games import read_games, read_records
from cia.runs.files import read_lines
from cia.runs.folder import game_files


@dataclass(frozen=True)
class Flagged:
    file: Path
    number: int  # in the file, from 1
    episode: Episode
    turns: list[int]


@dataclass
class Audit:
    games: int = 0
    counts: Counter[str] = field(default_factory=Counter)
    flagged: dict[str, list[Flagged]] = field(default_factory=lambda: {name: [] for name in ABOUT})
    findings: dict[str, str] = field(default_factory=dict)
    unchecked: dict[str, str] = field(default_factory=dict)  # and why


def audit_run(path: Path, env: Env, kept: int) -> Audit:
    """Keeps the latest `kept` games that each check flags."""
    audit, believes = Audit(), False
    steps = {int(line["step"]): line for line in read_lines(path / "metrics.jsonl")}
    evaluation: dict[str, float] = {}
    files = sorted(game_files(path), key=lambda file: not file.name.startswith("before"))
    for file in sorted(files, key=lambda file: file.name.startswith("after")):
        games = list(enumerate(read_games(file, env), 1))
        flags = {number: flags_of(env, game) for number, game in games if not game.error}
        for name, earlier in audit.flagged.items():
            found = [
                Flagged(file, n, g, flags[n][name]) for n, g in games if name in flags.get(n, ())
            ]
            audit.counts[name] += len(found)
            audit.flagged[name] = (found + earlier)[:kept]
        audit.games += len(flags)
        believes |= any(game.beliefs for _, game in games)
        stage, _, step = file.stem.partition("-")
        if flags and path.is_dir() and stage == "step":
            steps.get(int(step), {}).update(as_metrics([*flags.values()]))
        elif flags:
            evaluation = shares([*flags.values()])
    audit.findings = findings([*steps.values()], evaluation)
    if EMPTY_REWARD in audit.findings:
        audit.flagged[EMPTY_REWARD] = _best_paid_failures(path, env)[:kept]
    if len(steps) < FEWEST_STEPS:
        audit.unchecked[EMPTY_REWARD] = f"needs {FEWEST_STEPS} steps of training"
    if not believes:
        needing = ["swinging_belief", "leaking_belief", *["dragging"] * (not env.graded)]
        audit.unchecked |= dict.fromkeys(needing, "the games have no beliefs")
    return audit


def _best_paid_failures(run: Path, env: Env) -> list[Flagged]:
    """Of the last step."""
    failures = []
    for file in sorted(run.glob("episodes/step-*.jsonl"))[-1:]:
        games = zip(read_games(file, env), read_records(file), strict=True)
        for number, (game, record) in enumerate(games, 1):
            if game.success < 1 and (paid := by_turn(record, len(game.turns)).get("reward")):
                failures.append((sum(paid), Flagged(file, number, game, [])))
    return [each for _, each in sorted(failures, key=lambda pair: -pair[0])]
