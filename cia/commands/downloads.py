"""The models that a job has to download."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from itertools import filterfalse
from pathlib import Path

from cia.config.job import Job
from cia.config.presets import options, preset
from cia.mistakes import Mistake
from cia.models.cached import is_cached
from cia.policies import no_room
from cia.runs.checkpoints import adapter_base
from cia.runs.display import Display
from cia.settings import ModelSettings

_WEIGHTS = ["model*.safetensors", "model*.json", "config.json"]


def hub_models(job: Job) -> list[str]:
    policy = job.model.name if job.runs_policy else None
    names = [adapter_base(Path(policy)) or policy] if policy else []
    return [name for name in dict.fromkeys(names + job.local_chats) if not Path(name).is_dir()]


def announce(job: Job, display: Display) -> list[str]:
    """Say which models' weights are not here yet, and return their names."""
    from huggingface_hub import snapshot_download
    from huggingface_hub.utils.tqdm import disable_progress_bars

    wanted = []
    for name in hub_models(job):
        # What is wrong with a name, or with the network, is explained when the model is loaded.
        with suppress(OSError, ValueError):
            if is_cached(name):
                continue
            with disable_progress_bars():
                files = snapshot_download(name, allow_patterns=_WEIGHTS, dry_run=True)
            size = sum(file.file_size or 0 for file in files if file.will_download)
            if size:
                display.fact("Download", f"{name}, {size / 1e9:.1f} GB")
                wanted.append(name)
    return wanted


def download(job: Job, display: Display) -> None:
    """Once for each machine, and in sight, where vLLM would do it in silence.

    A model that is mistyped, or has no room for a turn, is refused before any other has loaded.
    """
    if job.team.local_rank == 0 and (hub_models(job) or job.local_chats):
        from huggingface_hub import snapshot_download

        from cia.models.blueprint import blueprint, explaining

        for name in dict.fromkeys([*job.local_chats, *filterfalse(is_cached, hub_models(job))]):
            with suggesting(name):
                blueprint(ModelSettings(name), ())
        for name in announce(job, display):
            with explaining(name):
                snapshot_download(name, allow_patterns=_WEIGHTS)
    if job.runs_policy and job.plays:
        check_context(job)
    job.team.wait()


def check_context(job: Job) -> None:
    from cia.models.blueprint import blueprint

    env, trains = job.env, job.stands_for == "train"
    config, template = blueprint(job.model, () if job.model.name else env.phrases())
    tasks = env.split(job.eval.split) + env.split("train") * trains
    briefing = max(map(env.briefing, tasks or env.all_tasks), key=lambda each: len(str(each)))
    turn = max(job.eval.sampling.max_tokens, job.trainer.max_tokens * trains)
    context = config.get_text_config().max_position_embeddings
    if (told := len(template.briefing(briefing))) + turn > context:
        raise no_room(told, turn, context)


@contextmanager
def suggesting(name: str | None) -> Iterator[None]:
    """Adds the preset's model that a name may have meant."""
    try:
        yield
    except Mistake as mistake:
        known = {str(preset("model", each).get("model.name")) for each in options("model")}
        if name not in known and (meant := get_close_matches(str(name), known, 1, 0.8)):
            raise type(mistake)(f"{mistake}\nDid you mean {meant[0]}?") from None
        raise
