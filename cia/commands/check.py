"""`cia check`"""

from collections.abc import Iterator

from cia.commands.downloads import announce, check_context, suggesting
from cia.commands.needs import absent_gpus, preset_table, shortfall
from cia.commands.session import introduce
from cia.config.engine import INSTALL_VLLM, has_vllm
from cia.config.job import Job
from cia.games import read_data
from cia.machine import describe_machine, gpu_sizes
from cia.models.blueprint import Unreachable, count_parameters
from cia.runs.display import Display
from cia.runs.warm_starts import is_pending, warm_start_folder
from cia.settings import ModelSettings


def main(job: Job) -> None:
    display = Display()
    job.folder.check()
    introduce(job, display)
    display.fact("Machine", describe_machine())
    if job.data:
        games = read_data(job.data, job.env)
        held_out = sum(job.env.held_out(game.task) for game in games)
        display.fact("Data", f"{len(games)} games, {held_out} of them on held-out secrets")
    unchecked = list(_check_models(job, display))
    announce(job, display)
    for lack in [*unchecked, *_lacks(job)]:
        display.fact("Missing", lack)
    display.fact("Config", "valid")
    display.show(preset_table())


def _check_models(job: Job, display: Display) -> Iterator[str]:
    """Yields those of a preset's that are out of reach. One that was typed may be mistyped."""
    typed = job.typed & {"policy", "model.name", "user.model", "judge.model", "belief.model"}
    chats = [ModelSettings(name) for name in job.local_chats]
    for model in [*chats, job.model] if job.has_weights else chats:
        try:
            with suggesting(model.name):
                parameters = count_parameters(model, () if model.name else job.env.phrases())
        except Unreachable:
            if typed:
                raise
            yield f"{model.name} is not downloaded, and the hub doesn't answer, so it is unchecked"
        else:
            if model not in chats:
                check_context(job)
                _describe_weights(job, parameters, display)


def _describe_weights(job: Job, parameters: int, display: Display) -> None:
    model = job.model
    # The engine's copy, and either a frozen base or fp32 weights, gradients and two moments.
    width = 2 if model.dtype == "bfloat16" else 4
    size = parameters * (width + (width if model.lora_rank else 16)) / 2**30
    display.fact(
        "Size", f"{parameters / 1e6:,.1f}M parameters; training holds {size:.2f} GiB of weights"
    )
    if model.warm_start:
        state = "to be trained" if is_pending(model, job.env) else "cached"
        display.fact("Warm start", f"{state} in {warm_start_folder(model, job.env).path}")


def _lacks(job: Job) -> Iterator[str]:
    if lack := absent_gpus(job) or (job.has_weights and shortfall(job.needs, gpu_sizes())):
        yield lack
    starts_vllm = job.engine.name == "vllm" and not job.engine.urls
    if not has_vllm() and (starts_vllm or (gpu_sizes() and job.engine.name == "torch")):
        yield f"vLLM, which samples faster on a GPU. {INSTALL_VLLM}"
