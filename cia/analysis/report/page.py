"""The report as one page, which needs no network and runs no script but its own."""

import hashlib
import json
from base64 import b64encode
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from cia import __version__
from cia.analysis.audit import ABOUT
from cia.analysis.report.figures import COLOURS, Drawn, methods_of
from cia.analysis.report.rows import Comparison
from cia.analysis.report.tables import WORDY, Sheet
from cia.analysis.report.transcripts import sample

_HERE = Path(__file__).parent
_ROOM = 6_000_000  # bytes of transcripts


def page(comparison: Comparison, sheets: list[Sheet], figures: list[Drawn]) -> str:
    rows, methods = comparison.rows, methods_of(comparison)
    runs = [(arm, result) for arm in rows for result in arm.results]
    samples = [sample(result, at, _ROOM // len(runs)) for at, (_, result) in enumerate(runs)]
    flagged = defaultdict[str, Counter[str]](Counter)
    cards = defaultdict[str, list[str]](list)  # arms that share one are shown it once
    for (arm, result), each in zip(runs, samples, strict=True):
        flagged[arm.label] += each.flagged
        if result.card and arm.label not in cards[json.dumps(result.card)]:
            cards[json.dumps(result.card)].append(arm.label)
    script, style, template = (
        (_HERE / f"page.{suffix}").read_text(encoding="utf-8") for suffix in ("js", "css", "html")
    )
    values: dict[str, Any] = {
        "rows": list(rows.values()),
        "colours": [COLOURS[methods.index(arm.method) % len(COLOURS)] for arm in rows],
        "envs": list(dict.fromkeys(arm.env for arm in rows)),
        "sheets": sheets,
        "wordy": WORDY,
        "figures": [(each, b64encode(each.files["svg"]).decode()) for each in figures],
        "about": ABOUT,
        "flagged": flagged,
        "cards": [(json.loads(card), labels) for card, labels in cards.items()],
        "runs": [{"arm": arm.label, "seed": r.seed, "path": str(r.path)} for arm, r in runs],
        "games": [game for each in samples for game in each.games],
        "total": sum(each.total for each in samples),
        "script": script,
        "script_hash": b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "style": style,
        "version": __version__,
    }
    jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return jinja.from_string(template).render(values)
