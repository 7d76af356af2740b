"""The files that the ΔBelief authors publish: their 20 Questions, and PAPRIKA's scenarios."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from cia.episode import Split
from cia.mistakes import Mistake
from cia.runs.files import cache_folder
from cia.tasks.rows import read_text

_COMMIT = "f173b54a559b50db35a45daec0463f571d092981"
_URL = f"https://raw.githubusercontent.com/bethgelab/delta-belief-rl/{_COMMIT}/delta_belief_rl/env/"
_WORDS = "twenty_questions/config/coca_plus/"
FILES = {  # the path under the authors' `env` folder, and the SHA-256
    "twenty_q/train": (
        f"{_WORDS}rl_training_coca_wo_gemini_test.txt",
        "011641fc3327fa7b9aabbfd9a050e27b565140c636c6482bb7c57026620bf7bf",
    ),
    "twenty_q/validation": (
        f"{_WORDS}unique_gemini_val.txt",
        "9da28543dfb7f6c46b9592804da83dd69472b34835a814964d83a595f1623ab4",
    ),
    "twenty_q/test": (
        f"{_WORDS}unique_gemini_test.txt",
        "fc52f74d60a4ad2b2315b5a1c6a08ebbd13ab8baf363668c83407cb6f2f226f5",
    ),
    "twenty_q": (
        "twenty_questions/direct/coca_plus/test.parquet",
        "cbf0fd4b5a3400b7c5a97df8525e025134fac2f46787e1ceba21d1ae22e5e04d",
    ),
    "guess_my_city": (
        "guess_my_city/config/paprika/guess_my_city.json",
        "83fbc90f2c7f2d37a24311b56bae367aaef200ffe0e6a64c4a65d9002195e7f5",
    ),
    "murder_mystery": (
        "murder_mystery/config/paprika/murder_mystery.json",
        "2ae865e60662135f6e867a95653be48ecc8b6a51cddc5c3e46e2538ae24b2184",
    ),
    "customer_service": (
        "customer_service/config/paprika/customer_service.json",
        "0ebadf112db200501d90cda51aa9df618e889d408a6f4ecb7a8a6dcfac3d3c5e",
    ),
}


@dataclass(frozen=True)
class Scenario:
    told: str  # to the agent
    hidden: str  # known to the user alone
    split: Split | None


def task_files(published: str | None) -> dict[Split, Path]:
    if published == "twenty_q":
        return {split: fetch(f"twenty_q/{split}") for split in ("train", "validation", "test")}
    return {"train": fetch(published)}


def holds_prompts(path: Path) -> bool:
    return path.suffix.lower() == ".parquet" or _paprika(path) is not None


def prompts(path: Path) -> dict[str, str]:
    """The agent's prompts, as templates that give the authors' text exactly."""
    if (scenarios := _paprika(path)) is not None:
        pieces = map(_verbatim, str(scenarios.get("agent", "{agent}")).split("{agent}"))
        return {"system": "", "opening": "{{ scenario }}".join(pieces)}
    import pyarrow.parquet

    try:
        row = pyarrow.parquet.read_table(path).to_pylist()[0]
        texts = {"system": row["system_prompt"]["content"], "opening": row["prompt"][0]["content"]}
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise Mistake(f"Can't read system_prompt and prompt from {path}: {error}") from None
    return {name: _verbatim(text) for name, text in texts.items()}


def scenarios(path: Path) -> list[Scenario] | None:
    """Those of a file in PAPRIKA's format, or none for any other. Its `eval` is our test split."""
    if (content := _paprika(path)) is None:
        return None
    parts: dict[str, Split | None] = {"train": None, "eval": "test"}
    try:
        return [
            Scenario(each["agent"].strip(), each["env"].strip(), split)
            for part, split in parts.items()
            for each in content.get(part, [])
        ]
    except (KeyError, TypeError, AttributeError):
        raise Mistake(f'Each scenario of {path} needs "agent" and "env", as text.') from None


def _paprika(path: Path) -> dict[str, Any] | None:
    if path.suffix.lower() != ".json" or not re.match(r"\s*\{", text := read_text(path)):
        return None
    try:
        content = from_json(text)
    except ValueError:
        return None  # the reader of tables says what is wrong with it
    return dict(content) if isinstance(content.get("train"), list) else None


def _verbatim(text: str) -> str:
    return text.replace("{", "{{ '{' }}")


def fetch(name: str | None) -> Path:
    if name is None:
        raise Mistake("The papers publish no files for this environment, so it has no `paper`.")
    import pooch

    pooch.get_logger().setLevel("WARNING")
    path, sha256 = FILES[name]
    url = os.environ.get("CIA_PAPER_URL", _URL).rstrip("/") + f"/{path}"
    try:
        return Path(pooch.retrieve(url, sha256, Path(path).name, cache_folder("paper")))
    except OSError as error:
        raise Mistake(
            f"Can't download {url}: {error}\nDownload it yourself and give its path, or set "
            "CIA_PAPER_URL to a mirror."
        ) from None
    except ValueError:
        raise Mistake(f"{url} is not the published file: its SHA-256 is not {sha256}.") from None
