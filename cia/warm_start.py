"""A model's warm start: a cached `cia sft` run that stands in for pretraining.

As pretraining would, it teaches the world's facts, those of held-out secrets too, and no strategy.
"""

from dataclasses import asdict, replace
from pathlib import Path

from cia.envs.base import Env
from cia.learner.update import Learner
from cia.models.loading import load_model
from cia.runs.display import Display
from cia.runs.files import cache_folder
from cia.runs.folder import RunFolder
from cia.runs.provenance import library_versions, source_hash
from cia.runs.run import Run
from cia.seeds import digest
from cia.settings import ModelSettings
from cia.sft import Imitation, TeacherGames, sft


def warm_start_folder(model: ModelSettings, env: Env) -> RunFolder:
    """Its name is a hash of all that shapes the weights."""
    taught = [task.id for task in env.pretraining_world().all_tasks]
    shaped_by = {
        "model": asdict(_as_trained(model)),
        "world": digest(env.fingerprint(), env.phrases(), env.max_turns, taught),
        "code": source_hash(),
        "libraries": library_versions("torch", "transformers", "peft", "numpy"),
    }
    return RunFolder(cache_folder("warm_starts") / digest(shaped_by)[:16], shaped_by)


def warm_start(settings: ModelSettings, env: Env, display: Display) -> Path:
    """The warm start's checkpoint. It is trained, or its training is resumed, if need be."""
    settings, recipe = _as_trained(settings), settings.warm_start
    assert recipe is not None
    with warm_start_folder(settings, env).open(wait=display.note) as folder:
        if folder.checkpoints.step < recipe.sft.steps:
            display.note(f"Training the warm start, once. It is cached in {folder.path}")
            latest = folder.checkpoints.latest
            start = replace(settings, name=str(latest)) if latest else settings
            model = load_model(start, recipe.seed, env.phrases())
            learner = Learner(model, recipe.sft.optimizer)
            imitation = Imitation(
                recipe.sft,
                TeacherGames(env.pretraining_world(), model.template, recipe.sft.mask_name),
                learner,
                recipe.seed,
            )
            sft(imitation, Run(folder, display), "Warm start")
        assert folder.checkpoints.latest is not None
        return folder.checkpoints.latest


def _as_trained(model: ModelSettings) -> ModelSettings:
    """A model that starts from nothing learns with all its weights. Any adapter comes later."""
    return model if model.name else replace(model, lora_rank=0, lora_alpha=1)
