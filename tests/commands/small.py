"""A main job that takes seconds, and readers for what it writes."""

import json
from pathlib import Path

from safetensors.torch import load_file

WORLD = ["env.things=16", "env.facts=8", "env.max_turns=4"]
MODEL = ["model=nano", "model.warm_start.sft.steps=150", "model.architecture.num_hidden_layers=2"]
BRIEF = ["trainer.steps=3", "trainer.tasks=2", "trainer.samples=4", "eval.samples=4"]
QUIET = [*BRIEF, "wandb.mode=disabled"]
SMALL = [*WORLD, *MODEL, *QUIET]


def lines(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def summary(run):
    return json.loads(Path(run, "summary.json").read_text())


def results(run):
    """All that a run produced, timings aside."""
    *_, weights = sorted(Path(run).glob("checkpoints/step-*[0-9]/*.safetensors"))
    return {
        "weights": {name: tensor.tolist() for name, tensor in load_file(weights).items()},
        "metrics": [
            {name: value for name, value in line.items() if not name.startswith("seconds")}
            for line in lines(Path(run, "metrics.jsonl"))
        ],
        "episodes": {path.name: path.read_text() for path in Path(run).glob("episodes/*.jsonl")},
        "summary": summary(run) | {"seconds": None, "seconds_by_phase": None},
    }
