"""A model's warm start: a cached `cia sft` run that stands in for pretraining.

As pretraining would, it teaches a new model the world's facts, those of held-out secrets too, and
no strategy. A pretrained model sees only training tasks.
"""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from cia.envs.base import Env
from cia.learner.update import Learner
from cia.models.loading import load_model
from cia.runs.display import Display
from cia.runs.run import Run
from cia.runs.warm_starts import as_trained, taught_world, warm_start_folder
from cia.settings import ModelSettings
from cia.sft import Imitation, TeacherGames, sft


def warm_start(
    settings: ModelSettings,
    env: Env,
    display: Display,
    watch: Callable[[], None] = lambda: None,
    checkpoint_seconds: float = 30,
) -> Path:
    """The warm start's checkpoint. It is trained, or its training is resumed, if need be."""
    settings, recipe = as_trained(settings), settings.warm_start
    assert recipe is not None
    with warm_start_folder(settings, env).open(wait=display.note) as folder:
        if folder.checkpoints.step < recipe.sft.steps:
            display.note(f"Training the warm start, once. It is cached in {folder.path}")
            latest = folder.checkpoints.latest
            start = replace(settings, name=str(latest)) if latest else settings
            model = load_model(start, recipe.seed, env.phrases())
            learner = Learner(
                model, recipe.sft.optimizer, key="model.warm_start.sft.optimizer", watch=watch
            )
            imitation = Imitation(
                recipe.sft,
                TeacherGames(taught_world(settings, env), model.template, recipe.sft.mask_name),
                learner,
                recipe.seed,
            )
            sft(
                imitation, Run(folder, display, checkpoint_seconds=checkpoint_seconds), "Warm start"
            )
        assert folder.checkpoints.latest is not None
        return folder.checkpoints.latest
