"""How a token's cost grows with the length of its episode."""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from statistics import median

import typer

from benchmarks.arms import Setup, started
from benchmarks.ours import ours
from benchmarks.shape import SHAPES, SMOLLM2
from benchmarks.work import work
from cia.machine import best_device, best_dtype
from cia.runs.files import write_json
from cia.settings import ModelSettings

TURNS = (10, 100)


def main(repeats: int = 3, out: Path = Path("outputs/bench/length.json")) -> None:
    model = ModelSettings(SMOLLM2, None, best_dtype(best_device()), best_device(), lora_rank=16)
    shapes = [replace(SHAPES["reference"], turns=turns) for turns in TURNS]
    with ExitStack() as stack:
        setups = (Setup(model, shape, times_beliefs=False) for shape in shapes)
        takers = [stack.enter_context(started(ours, setup)) for setup in setups]
        rounds = [[take()["seconds"] for take in takers] for _ in range(repeats)]
    costs = [
        median(times) / work(model, shape).distinct_tokens
        for shape, times in zip(shapes, zip(*rounds, strict=True), strict=True)
    ]
    for turns, cost in zip(TURNS, costs, strict=True):
        print(f"{turns} turns: {1000 * cost:.2f} ms a token, {cost / costs[0]:.2f}× the first")
    out.parent.mkdir(parents=True, exist_ok=True)
    write_json(out, dict(zip(TURNS, costs, strict=True)))


if __name__ == "__main__":
    typer.run(main)
