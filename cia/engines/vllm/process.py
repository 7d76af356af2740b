"""A vLLM server that the run starts, and that never outlives it."""

import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

from cia.models.cached import is_cached

_ENTRY = "vllm.entrypoints.launchers.api_server.entry"  # `vllm serve`, with one API process
_RANKS = (8, 16, 32, 64, 128, 256, 320, 512)  # those that it has kernels for
MOST_RANK = _RANKS[-1]
# What the learner's launcher set would make vLLM try to join the learner's own group.
_LEARNERS = re.compile(r"(LOCAL_|GROUP_|ROLE_)?(RANK|WORLD_SIZE)$|MASTER_|TORCHELASTIC_")
_ERROR = re.compile(r"\b\w*(?:Error|Exception)(?:: .+|$)|\berror: .+", re.MULTILINE)
_SECOND_HAND = re.compile(r"root cause|EngineDeadError|initialization failed")


@dataclass(frozen=True)
class Launch:
    model: str
    dtype: str
    gpus: tuple[int, ...] = ()  # among those that this process sees
    memory: float = 0.9  # the share of each
    lora_rank: int = 0
    args: tuple[str, ...] = ()

    def arguments(self) -> list[str]:
        options = {
            "model": self.model,
            "dtype": self.dtype,
            "max-model-len": "auto",  # as much of the model's context as the memory holds
            "generation-config": "vllm",
            "logprobs-mode": "processed_logprobs",  # at the sampling temperature
        }
        flags = ["skip-tokenizer-init", "disable-uvicorn-access-log"]
        if self.gpus:
            options["gpu-memory-utilization"] = f"{self.memory:.3f}"
            options["tensor-parallel-size"] = str(len(self.gpus))
        else:  # on the CPU it crashes when it splits the prompt of a request that has a seed
            flags.append("no-enable-chunked-prefill")
        if self.lora_rank:
            options["max-lora-rank"] = str(min(r for r in _RANKS if r >= self.lora_rank))
            flags.append("enable-lora")
        named = [f"--{name}={value}" for name, value in options.items()]
        return [*named, *(f"--{flag}" for flag in flags), *self.args]

    def environment(self) -> dict[str, str]:
        kept = {name: value for name, value in os.environ.items() if not _LEARNERS.match(name)}
        kept.pop("VLLM_API_KEY", None)
        # It compiles kernels with tools that were installed beside it.
        kept["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), kept.get("PATH", "")])
        if self.gpus:
            visible = kept.get("CUDA_VISIBLE_DEVICES", "").split(",")
            ids = (visible[gpu].strip() if any(visible) else str(gpu) for gpu in self.gpus)
            kept["CUDA_VISIBLE_DEVICES"] = ",".join(ids)
        private = {"VLLM_HOST_IP": "127.0.0.1", "VLLM_NO_USAGE_STATS": "1"}
        private |= {"HF_HUB_OFFLINE": "1"} if is_cached(self.model) else {}
        return private | kept | {"VLLM_ALLOW_RUNTIME_LORA_UPDATING": "1"}


class Process:
    """It listens on a socket in a private folder, where a port would be open to other accounts."""

    def __init__(self, launch: Launch, log: Path) -> None:
        self.log = log
        self._excused = 0  # bytes of the log
        folder = mkdtemp(prefix="cia-")
        self.socket = str(Path(folder, "vllm"))
        keeper = [sys.executable, "-I", str(Path(__file__).with_name("keeper.py")), folder]
        server = [sys.executable, "-P", "-m", _ENTRY, f"--uds={self.socket}", *launch.arguments()]
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("wb") as output:
            self._keeper = subprocess.Popen(
                keeper + server,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=subprocess.STDOUT,
                env=launch.environment(),
                start_new_session=True,
            )

    @property
    def exited(self) -> bool:
        return self._keeper.poll() is not None

    def started(self) -> None:
        """Errors that it has logged and survived won't be why it stops."""
        self._excused = self.log.stat().st_size

    def last_words(self) -> str:
        """The last error in its log that is not merely the echo of another."""
        errors = _ERROR.findall(self.log.read_bytes()[self._excused :].decode(errors="replace"))
        causes = [error for error in errors if not _SECOND_HAND.search(error)]
        cause = (
            causes[-1].strip()[:500] if causes else "It gave no cause, so it may have been killed."
        )
        return f"{cause}\nIts log is {self.log}"

    def stop(self) -> None:
        self._keeper.communicate()
