import contextlib
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from cia.cli import app
from tests.commands.small import SMALL

WATCHED = ["eval.split=test", "eval.every=1"]  # the small world has one validation task
HOSTILE = (
    "</script><script>window.ran=1</script><img src=http://127.0.0.1:9/x onerror=window.ran=1>"
    "<!-- [/bold] \x1b[2J ${oc.env:HOME} {{ 7*7 }} \\input{x} $x_^$ %&#|~ 日本"
)


@pytest.fixture(scope="session")
def sweep(tmp_path_factory):
    """Two rewards by two seeds, of a main job that takes a moment."""
    folder = tmp_path_factory.mktemp("sweep")
    job = ["train", "-m", *SMALL, "reward=delta_belief,outcome_only", "seed=0,1", "run.dir=runs"]
    with contextlib.chdir(folder):
        result = CliRunner().invoke(app, [*job, *WATCHED], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return folder / "runs"


@pytest.fixture
def hostile_games(tmp_path):
    """With a name that is hostile too."""

    def game(secret, said, **fields):
        messages = [("system", HOSTILE), ("user", "Go."), ("assistant", said), ("user", HOSTILE)]
        messages = [{"role": role, "content": content} for role, content in messages]
        return json.dumps({"secret": secret, "messages": messages, **fields})

    games = [
        game(HOSTILE, HOSTILE, won=False, channels={HOSTILE: [1.0], "junk": "x"}),
        game("geometry", "Is it related to geometry?", won=True),
        game("dog", "Is it a dog?"),
    ]
    path = Path(tmp_path, "=1+1 <b>[red] $x_^$ %&#|~\\{ é日.jsonl")
    path.write_text("\n".join(games))
    return path
