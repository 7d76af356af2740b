"""Times `cia report` on copies of a real run, under other seeds and settings."""

import os
import shutil
import subprocess
import sys
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import typer
import yaml

from cia.runs.folder import game_files, saved_config

SEEDS = 3


def _sized(run: Path, copy: Path, episodes: int) -> None:
    """Each file's games are repeated or cut, so that it keeps its share of the episodes."""
    shutil.copytree(run, copy, ignore=shutil.ignore_patterns("checkpoints", "wandb"))
    files = {file: file.read_bytes().splitlines(True) for file in game_files(copy)}
    total = sum(map(len, files.values()))
    for file, games in files.items():
        file.write_bytes(b"".join(islice(cycle(games), -(-len(games) * episodes // total))))


def main(run: Path, runs: int = 30, episodes: int = 300_000, envs: int = 5) -> None:
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        _sized(run, first := folder / "runs" / "0", episodes // runs)
        for number in range(1, runs):
            arm, seed = divmod(number, SEEDS)
            config = saved_config(first) | {"seed": seed}
            config["choices"]["env"] += f"_{arm % envs}" * bool(arm % envs)
            config["eval"]["sampling"]["temperature"] += arm // envs
            copy = shutil.copytree(first, first.with_name(str(number)))
            (copy / "config.yaml").write_text(yaml.safe_dump(config))
        size = sum(file.stat().st_size for file in folder.rglob("episodes/*"))
        command = [sys.executable, "-m", "cia", "report", str(folder), "--out", str(folder / "out")]
        started = perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, page = perf_counter() - started, folder / "out" / "report.html"
        assert status == 0
        print(
            f"{runs} runs, {episodes:,} episodes ({size / 1e6:,.0f} MB): {seconds:.1f} s, "
            f"{usage.ru_maxrss / 1e3:,.0f} MB in memory, page of {page.stat().st_size / 1e6:.1f} MB"
        )


if __name__ == "__main__":
    typer.run(main)
