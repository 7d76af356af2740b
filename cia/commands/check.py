"""`cia check`"""

from cia.commands.session import introduce
from cia.commands.user import local_settings
from cia.config.job import Job
from cia.games import read_games
from cia.machine import best_device, describe_machine
from cia.models.blueprint import count_parameters
from cia.runs.display import Display
from cia.runs.warm_starts import warm_start_folder


def main(job: Job) -> None:
    display = Display()
    job.folder.check()
    introduce(job, display)
    display.fact("Machine", f"{describe_machine()}. It runs engine=torch on {best_device()}")
    if job.data:
        games = read_games(job.data, job.env)
        held_out = sum(job.env.held_out(game.task) for game in games)
        display.fact("Data", f"{len(games)} games, {held_out} of them on held-out secrets")
    if job.user.name == "llm":
        for chat in [job.user, job.judge][: 1 + job.env.JUDGED]:
            if chat.url is None:
                count_parameters(local_settings(str(chat.model)))
    if job.has_weights:
        model = job.model
        parameters = count_parameters(model, job.env.phrases())
        # The engine's copy, and either a frozen base or fp32 weights, gradients and two moments.
        width = 2 if model.dtype == "bfloat16" else 4
        size = parameters * (width + (width if model.lora_rank else 16)) / 2**30
        display.fact(
            "Size", f"{parameters / 1e6:,.1f}M parameters; training holds {size:.2f} GiB of weights"
        )
        if model.warm_start:
            folder = warm_start_folder(model, job.env)
            cached = folder.checkpoints.step == model.warm_start.sft.steps
            display.fact(
                "Warm start", f"{'cached' if cached else 'to be trained'} in {folder.path}"
            )
    display.fact("Config", "valid")
