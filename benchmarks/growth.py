"""How memory and time grow with steps, jobs, episodes and tasks, through the command line."""

import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import typer

from cia.seeds import stream

WORLD = ["model=nano", "env.things=40", "env.facts=16", "env.max_turns=6"]
SMALL = [*WORLD, "model.warm_start.sft.steps=300", "trainer.tasks=4", "trainer.samples=8"]


def _run(*arguments: str, progress: Callable[[], int] = int) -> tuple[float, dict[int, float]]:
    """Its seconds, and the most megabytes that it held at each point of its `progress`."""
    started, sizes = time.perf_counter(), dict[int, float]()
    command = [sys.executable, "-m", "cia", *arguments]
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            at = progress()
            sizes[at] = max(sizes.get(at, 0), process.memory_info().rss / 1e6)
            time.sleep(0.05)
    assert process.returncode == 0, command
    return time.perf_counter() - started, sizes


def _memory(unit: str, sizes: dict[int, float], *points: int) -> None:
    peaks = (max(size for at, size in sizes.items() if at <= point) for point in points)
    print(", ".join(f"{x:.0f} MB by {unit} {at}" for at, x in zip(points, peaks, strict=True)))


def _table(things: int) -> str:
    rows = (stream("table", things).random((things, 40)) < 0.5).astype(int)
    lines = [",".join(["secret", *(f"Is it of kind {n}?" for n in range(40))])]
    lines += [",".join(map(str, [f"thing{n}", *row])) for n, row in enumerate(rows)]
    Path(name := f"{things}.csv").write_text("\n".join(lines))
    return name


def main(steps: int = 1000, jobs: int = 20) -> None:
    with TemporaryDirectory() as folder, chdir(folder):
        _run("train", *SMALL, "trainer.steps=1", "run.dir=warm")
        train = ["train", *SMALL, "trainer.patience=1000"]
        short, _ = _run(*train, f"trainer.steps={steps // 10}")
        long, sizes = _run(
            *train,
            f"trainer.steps={steps}",
            "run.dir=long",
            progress=lambda: sum(1 for _ in Path().glob("long/episodes/step-*")),
        )
        _memory("step", sizes, steps // 10, steps // 2, steps - 1)  # the last has the summary too
        seeds = f"seed={','.join(map(str, range(jobs)))}"
        sweep = ["-m", seeds, "trainer.steps=10", "run.dir=sweep"]
        _, sizes = _run(*train, *sweep, progress=lambda: len([*Path().glob("sweep/*")]))
        _memory("job", sizes, 2, jobs // 2, jobs)

        def tenfold(key: str, size: int, *job: str, value: Callable[[int], object] = str) -> None:
            few, many = (_run(*job, f"{key}={value(each)}")[0] for each in (size, 10 * size))
            print(f"{job[0]} with {key} of {size} and ten times: {few:.1f} s and {many:.1f} s")

        print(f"train with {steps // 10} steps and ten times: {short:.1f} s and {long:.1f} s")
        tenfold("eval.samples", 128, "eval", *SMALL)
        tenfold("trainer.samples", 32, *train, "trainer.steps=10")
        tenfold("env.tasks", 2000, "eval", "policy=oracle", "eval.samples=2", value=_table)


if __name__ == "__main__":
    typer.run(main)
