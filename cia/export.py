"""The export recipe: a run's model in a folder that transformers and vLLM load as it is."""

import copy
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from transformers import GenerationConfig

from cia.engines.base import Sampling
from cia.envs.base import Env
from cia.models.model import Model
from cia.runs.files import read_json, write_json
from cia.runs.model_card import model_card


def export(
    model: Model, env: Env, sampling: Sampling, checkpoint: Path, out: Path, adapter: bool = False
) -> None:
    """`out` is complete or absent."""
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out.parent, prefix=f".{out.name}-") as temporary:
        folder = Path(temporary, "model")
        if adapter:
            model.save(folder, model.weights())
            base = _with_base(folder, out)
        else:  # the very weights that the sampler had
            merged: Any = model.frozen_copy()
            merged.save_pretrained(folder)
            base = None
        briefings = [env.briefing(tasks[0]) for tasks in env.by_setting.values()]
        systems = {each[0]["content"] if len(each) > 1 else "" for each in briefings}
        if briefings[0][0]["role"] == "system":
            (folder / "system_prompt.txt").write_text(briefings[0][0]["content"], encoding="utf-8")
        tokenizer = copy.deepcopy(model.template.tokenizer)
        tokenizer.chat_template = model.template.as_jinja(min(systems) * (len(systems) == 1))
        tokenizer.save_pretrained(folder)
        _generation(model, sampling).save_pretrained(folder)
        card = model_card(checkpoint, env.title, briefings[0], base, len(systems) == 1)
        (folder / "README.md").write_text(card, encoding="utf-8")
        folder.replace(out)


def _with_base(folder: Path, out: Path) -> str:
    """A base that is no hub's, such as a warm start, goes along. Returns how to name it."""
    config = read_json(path := folder / "adapter_config.json")
    if not (base := Path(config["base_model_name_or_path"])).is_dir():
        return str(config["base_model_name_or_path"])
    shutil.copytree(base, folder / "base", ignore=shutil.ignore_patterns("*.pt", "scorers"))
    write_json(path, config | {"base_model_name_or_path": str(out.resolve() / "base")})
    return "base"


def _generation(model: Model, sampling: Sampling) -> GenerationConfig:
    """Made anew, since a model's own may hold settings that the run never sampled with."""
    drawn = {"temperature": sampling.temperature, "top_p": sampling.top_p, "top_k": sampling.top_k}
    return GenerationConfig(
        do_sample=sampling.temperature > 0,
        max_new_tokens=sampling.max_tokens,
        eos_token_id=sorted(model.template.stops),
        pad_token_id=model.template.end_of_turn,
        **(drawn if sampling.temperature > 0 else {}),
    )
