"""Whether a hub's model is all here, so that loading it need open no connection."""

from pathlib import Path

from cia.runs.files import read_json


def is_cached(name: str) -> bool:
    """To the last shard, and with its tokenizer and its chat template."""
    from huggingface_hub import try_to_load_from_cache
    from huggingface_hub.errors import HFValidationError

    def found(file: str) -> Path | None:
        path = try_to_load_from_cache(name, file)
        return Path(path) if isinstance(path, str) else None

    try:
        index, tokenizer = found("model.safetensors.index.json"), found("tokenizer_config.json")
    except HFValidationError:  # a folder
        return False
    shards = read_json(index)["weight_map"].values() if index else ["model.safetensors"]
    templated = tokenizer and (
        found("chat_template.jinja") or "chat_template" in read_json(tokenizer)
    )
    return bool(templated) and all(map(found, {"config.json", "tokenizer.json", *shards}))
