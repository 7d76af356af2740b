"""An exported model's README."""

from pathlib import Path

from jinja2 import Environment, StrictUndefined

from cia.episode import Message
from cia.runs.checkpoints import Checkpoints, step_of
from cia.runs.display import in_markdown
from cia.runs.files import read_json
from cia.runs.folder import saved_config
from cia.runs.origin import origin_of


def model_card(
    checkpoint: Path, title: str, briefing: list[Message], base: str | None, one_prompt: bool
) -> str:
    """`base` is an adapter's: a hub id, or the folder `base` beside it."""
    run = checkpoint.parents[1]
    config, origin = saved_config(run), origin_of(run)
    first = [config, *origin["parents"]][-1]["model"]
    summary, is_last = run / "summary.json", checkpoint == Checkpoints(checkpoint.parent).latest
    jinja = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    jinja.filters |= {"text": lambda value: in_markdown(str(value)), "python": repr}
    template = Path(__file__).with_suffix(".md").read_text(encoding="utf-8")
    return jinja.from_string(template).render(
        title=title,
        config=config,
        steps=step_of(checkpoint),
        hub_id=first["name"] if first["name"] and not Path(first["name"]).is_absolute() else None,
        from_nothing=first["name"] is None,
        warm_start=first["warm_start"],
        parents=origin["parents"],
        card=origin["reward_card"],
        summary=read_json(summary) if summary.exists() and is_last else {},
        version=read_json(run / "versions.json")["cia"]["version"],
        briefing=briefing,
        base=base,
        one_prompt=one_prompt,
    )
