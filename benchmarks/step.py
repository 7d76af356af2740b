"""`make bench`: a training step against the naive schedule and TRL, on three shapes."""

from pathlib import Path
from typing import Annotated

import typer

from benchmarks.arms import Setup
from benchmarks.compare import compare, show
from benchmarks.naive import naive
from benchmarks.ours import ours
from benchmarks.shape import SHAPES, SMOLLM2
from benchmarks.trl_arms import strongest_trl, trl
from cia.machine import best_device, best_dtype, describe_machine
from cia.runs.files import write_json
from cia.settings import ModelSettings

PEERS = {peer.__name__: peer for peer in (naive, trl, strongest_trl)}


def main(
    model: str = SMOLLM2,
    shape: Annotated[list[str], typer.Option()] = list(SHAPES),  # noqa: B006
    peer: Annotated[list[str], typer.Option()] = list(PEERS),  # noqa: B006
    dtype: str | None = None,
    repeats: int = 3,
    micro_batch_tokens: int = 2048,
    out: Path = Path("outputs/bench/step.json"),
) -> None:
    device = best_device()
    settings = ModelSettings(model, None, dtype or best_dtype(device), device, lora_rank=16)
    print(f"{model}, {settings.dtype}, LoRA rank 16, on {describe_machine()}")
    print("Seconds a step: the median, and the range in so many steps", flush=True)
    arms, results = {"ours": ours} | {name: PEERS[name] for name in peer}, []
    out.parent.mkdir(parents=True, exist_ok=True)
    for name in shape:
        results.append(compare(arms, Setup(settings, SHAPES[name], micro_batch_tokens), repeats))
        show(results[-1])
        write_json(out, results)


if __name__ == "__main__":
    typer.run(main)
