"""`cia export`"""

import re
from pathlib import Path

from cia.config.job import Job
from cia.config.overrides import quoted
from cia.config.policy import run_of
from cia.engines.base import Sampling
from cia.mistakes import Mistake
from cia.runs.display import Display
from cia.runs.folder import saved_config


def arguments(weights: Path) -> list[str]:
    """The run as the policy, with the sampling settings that it was evaluated with."""
    if not (run := run_of(str(weights))):
        raise Mistake(f"{weights} is not a run. Give the folder of a cia train or a cia sft.")
    config = saved_config(run)
    sampling = config.get("eval", {}).get("sampling", {})
    settings = {f"eval.sampling.{k}": x for k, x in sampling.items() if k in vars(Sampling())}
    settings |= {"model.device": "cpu", "model.dtype": config["model"]["dtype"] or "float32"}
    plain = (f"{key}={x}" for key, x in settings.items() if re.fullmatch(r"[\w.-]+", str(x)))
    return [quoted("policy", weights), *plain]


def main(job: Job, out: Path | None, adapter: bool) -> None:
    assert job.parent is not None
    out = out or job.parent / ("export-adapter" if adapter else "export")
    if out.exists() and (out.is_file() or any(out.iterdir())):
        raise Mistake(f"{out} exists already. Remove it, or set --out to a new folder.")
    if adapter and not job.model.lora_rank:
        raise Mistake(f"{job.parent} trained all the weights, so it has no adapter. Use --merged.")
    from cia.commands.weights import job_model
    from cia.export import export

    checkpoint = Path(str(job.model.name))
    try:
        export(job_model(job, job.model), job.env, job.eval.sampling, checkpoint, out, adapter)
    except OSError as error:
        raise Mistake(f"Can't write to {out}: {error.strerror}. Set --out.") from None
    Display().fact("Exported", f"{out}. Its README.md says how to load it.")
