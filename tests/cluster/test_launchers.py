import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.commands.small import SMALL, results

SWEEP = ["train", "-m", *SMALL, "model.device=cpu", "reward=delta_belief,outcome_only", "seed=0,1"]
RAY = [
    "hydra/launcher=ray",
    "hydra.launcher.ray.init.address=local",
    "+hydra.launcher.ray.init.num_cpus=2",
    "+hydra.launcher.ray.init.include_dashboard=false",
]
LAUNCHERS = {"ray": RAY, "submitit": ["hydra/launcher=submitit_local"]}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sweeps")
    # Unless this file names a provider, Ray asks the clouds' metadata addresses which one it is on.
    (folder / "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
    return folder


def sweep(folder, *arguments):
    """On one thread, which is what Ray gives a job."""
    loopback = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0"}
    environment = os.environ | loopback | {"HOME": str(folder), "OMP_NUM_THREADS": "1"}
    command = [sys.executable, "-m", "cia", *arguments]
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, timeout=600
    )


def jobs(folder):
    return [results(job) for job in sorted(Path(folder).iterdir())]


@pytest.fixture(scope="module")
def plain(folder):
    assert sweep(folder, *SWEEP, "run.dir=plain").returncode == 0
    assert len({str(job["weights"]) for job in jobs(folder / "plain")}) == 4
    return jobs(folder / "plain")


@pytest.mark.parametrize("name", LAUNCHERS)
def test_a_launcher_gives_the_results_of_the_plain_one(folder, plain, name):
    result = sweep(folder, *SWEEP, *LAUNCHERS[name], f"run.dir={name}")
    assert result.returncode == 0, result.stderr
    assert jobs(folder / name) == plain
    assert "reward=outcome_only" in result.stdout.partition("Verdict")[2]


@pytest.mark.parametrize("name", LAUNCHERS)
def test_a_mistake_comes_back_from_a_job_and_the_others_finish(folder, name):
    job = ["eval", "-m", "policy=oracle", "model=nano", "eval.tasks=0,1", "wandb.mode=disabled"]
    result = sweep(folder, *job, *LAUNCHERS[name], f"run.dir=failed-{name}")
    assert result.returncode == 2 and "Traceback" not in result.stderr
    assert "Error: eval.tasks is 0" in result.stderr
    assert (folder / f"failed-{name}" / "tasks1" / "summary.json").exists()
