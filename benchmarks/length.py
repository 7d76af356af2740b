"""How a token's cost grows with the length of its episode."""

from contextlib import ExitStack
from dataclasses import asdict, replace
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
    results = [
        {"turns": shape.turns, "seconds": median(times), **asdict(work(model, shape))}
        for shape, times in zip(shapes, zip(*rounds, strict=True), strict=True)
    ]
    for unit in ("distinct_tokens", "tokens"):
        short, long = (1000 * each["seconds"] / each[unit] for each in results)
        print(f"ms over {unit}: {short:.2f} and {long:.2f} at {TURNS} turns, {long / short:.2f}×")
    out.parent.mkdir(parents=True, exist_ok=True)
    write_json(out, results)


if __name__ == "__main__":
    typer.run(main)
