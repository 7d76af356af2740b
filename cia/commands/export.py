"""`cia export`"""

from pathlib import Path

from cia.config.job import Job
from cia.mistakes import Mistake
from cia.runs.display import Display
from cia.runs.folder import flatten, is_run, saved_config


def arguments(run: Path) -> list[str]:
    """The run as the policy, with the sampling settings that it was evaluated with."""
    if not is_run(run):
        raise Mistake(f"{run} is not a run. Give the folder of a cia train or a cia sft.")
    sampling = flatten(saved_config(run).get("eval", {}).get("sampling", {}), "eval.sampling.")
    numbers = (f"{key}={x}" for key, x in sampling.items() if isinstance(x, int | float))
    return [f"policy={run}", "model.device=cpu", f"model.dtype={_dtype(run)}", *numbers]


def _dtype(run: Path) -> str:
    return "bfloat16" if saved_config(run)["model"]["dtype"] == "bfloat16" else "float32"


def main(job: Job, out: Path | None, adapter: bool) -> None:
    assert job.parent is not None
    out = out or job.parent / ("export-adapter" if adapter else "export")
    if out.exists() and (out.is_file() or any(out.iterdir())):
        raise Mistake(f"{out} exists already. Remove it, or set --out to a new folder.")
    if adapter and not job.model.lora_rank:
        raise Mistake(f"{job.parent} trained all the weights, so it has no adapter. Use --merged.")
    from cia.commands.weights import job_model
    from cia.export import export

    try:
        export(job_model(job, job.model), job.env, job.eval.sampling, job.parent, out, adapter)
    except OSError as error:
        raise Mistake(f"Can't write to {out}: {error.strerror}. Set --out.") from None
    Display().fact("Exported", f"{out}. Its README.md says how to load it.")
