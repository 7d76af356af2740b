"""The groups that a command line chooses without naming them."""

from pathlib import Path

from hydra.core.override_parser.types import Override

from cia.config.overrides import parse, values
from cia.config.policy import SCRIPTS, run_of
from cia.config.presets import preset
from cia.mistakes import Mistake
from cia.runs.folder import owner_of, saved_config


def implied_env(overrides: list[Override], own: Path | None, source: Path | None) -> list[Override]:
    """That of the games that are read, or else of the runs that give the policy."""
    if _chosen("env", overrides, own):
        return []
    sources = [source] if source else map(Path, _named(overrides, "data"))
    runs = [*filter(None, map(owner_of, sources))] or [
        *filter(None, map(run_of, _named(overrides, "policy", "model.name")))
    ]
    envs = sorted({env for run in runs if (env := saved_config(run).get("choices", {}).get("env"))})
    if len(envs) > 1:
        raise Mistake(f"These runs are from different environments ({', '.join(envs)}). Set env=.")
    return parse([f"env={env}" for env in envs], False, own)


def implied_model(
    overrides: list[Override], own: Path | None, elsewhere: bool, uses_model: bool
) -> list[Override]:
    """The preset of the model that was named, or else the one that suits this machine."""
    if _chosen("model", overrides, own):
        return []
    presets = sorted(set(map(_preset_of, _named(overrides, "policy", "model.name"))))
    if len(presets) > 1:
        raise Mistake(f"These policies suit different presets ({', '.join(presets)}). Set model=.")
    if presets or not uses_model:
        return parse([f"model={presets[0] if presets else 'pretrained'}"], False, own)
    if elsewhere:
        raise Mistake(
            "The default model suits this machine, and the jobs may not run here. Set model=."
        )
    from cia.machine import best_device

    return parse([f"model={'qwen3_1_7b' if best_device() == 'cuda' else 'nano'}"], False)


def _chosen(group: str, overrides: list[Override], own: Path | None) -> bool:
    by_experiment = (group in preset("experiment", n, own) for n in _named(overrides, "experiment"))
    return any(each.key_or_group == group for each in overrides) or any(by_experiment)


def _named(overrides: list[Override], *keys: str) -> set[str]:
    given = (values(override) for override in overrides if override.key_or_group in keys)
    return {name for each in given for name in each} - {*SCRIPTS, "None"}


def _preset_of(name: str) -> str:
    run = run_of(name)
    return str(saved_config(run).get("choices", {}).get("model", "nano")) if run else "pretrained"
