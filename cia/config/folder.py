"""A job's run folder: the config that it saves, and its name."""

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cia.config.inputs import folder_hash, own_code, own_files
from cia.runs.checkpoints import Checkpoints
from cia.runs.folder import RunFolder, flatten, game_files, is_run, saved_config, shapes_results
from cia.runs.provenance import file_hash, source_hash
from cia.seeds import digest

if TYPE_CHECKING:
    from cia.config.job import Job

_SECTIONS_OF = {  # what each command reads besides the common sections, and so saves
    "train": ("belief", "reward", "trainer", "engine", "eval"),
    "sft": ("data", "sft"),
    "eval": ("belief", "search", "engine", "eval"),
    "fit": ("data", "belief", "reward", "engine", "fit"),
}
_COMMON = ("choices", "seed", "policy", "env", "user", "judge", "api", "model", "run", "wandb")
_NOTES = ("needs", "published")  # what a preset says of itself
SECTIONS = {*_COMMON, *_NOTES}.union(*_SECTIONS_OF.values())


def folder_of(job: "Job", whole: dict[str, Any], swept: Collection[str]) -> RunFolder:
    """Unless `run.dir` is set, it is named by all that shapes it, so a command resumes."""
    command = job.stands_for
    sections = (*_COMMON, *_SECTIONS_OF[command], *["fit"] * bool(job.scoring.unfitted))
    if job.has_weights:
        _ = job.model  # so that the saved config says what was chosen for this machine
    config = {"command": command} | {key: whole[key] for key in sections}
    groups = (*sections, "experiment")
    config["choices"] = {key: value for key, value in job.choices.items() if key in groups}
    config["inputs"] = _inputs(job, config)
    words = [command, job.choices["env"], "api" if job.remote else job.policy_name]
    words += {"train": [job.choices["reward"]], "fit": [job.to_fit]}.get(command, [])
    words += [job.search.name] * (job.search.name != "none")
    shaping = _shaping(config, swept)

    def named(*extras: object) -> Path:
        ending = digest(shaping, source_hash(), *extras)[:6]
        return Path("outputs", "-".join([*words, f"seed{job.seed}", ending]))

    path = Path(job.run.dir).expanduser() if job.run.dir else named()
    if not job.run.dir and command == "train" and _is_longer(path, job.trainer.steps):
        path = named(job.trainer.steps)
    if job.sweep and job.run.dir and "run.dir" not in swept and not path.exists():
        # An earlier sweep that varied other keys gave the same job another name.
        runs = filter(is_run, sorted(path.parent.glob("*")))
        path = next((run for run in runs if _shaping(saved_config(run), swept) == shaping), path)
    return RunFolder(path, config, own_files(config, job.env) | dict(job.scoring.files()))


def _is_longer(run: Path, steps: int) -> bool:
    """More steps extend a run, and fewer need a folder of their own."""
    return is_run(run) and Checkpoints(run / "checkpoints").step > steps


def _shaping(config: dict[str, Any], swept: Collection[str]) -> dict[str, Any]:
    """No two jobs of a sweep may share a folder, whatever they differ in."""
    flat = flatten(config).items()
    return {k: x for k, x in flat if k in swept or (shapes_results(k) and k != "trainer.steps")}


def _inputs(job: "Job", config: dict[str, Any]) -> dict[str, str]:
    """Hashes of the files that the job reads, so that a run isn't resumed on changed ones."""
    inputs = {"env": job.env.fingerprint}
    if job.remote:
        inputs["policy"] = job.remote.url
    if job.data and "data" in config:
        inputs["data"] = digest(*map(file_hash, game_files(job.data)))
    if job.has_weights and job.model.name and (weights := Path(job.model.name)).is_dir():
        inputs["model"] = folder_hash(weights)
    if checkpoints := job.scoring.checkpoints():
        inputs["fitted"] = digest(*map(folder_hash, checkpoints))
    files = [*job.scoring.files(), *own_code(config).items()]
    return inputs | {name: file_hash(path) for name, path in files}
