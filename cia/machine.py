"""What this machine can run, and how."""

import ctypes
import platform
from typing import Literal

import torch

_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4  # from glibc's malloc.h


def best_device() -> Literal["cpu", "cuda"]:
    return "cuda" if torch.cuda.is_available() else "cpu"


def best_dtype(device: str) -> Literal["float32", "bfloat16"]:
    """bfloat16 where the hardware multiplies it. Emulated, it is slower than float32."""
    if device == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    return "bfloat16" if native else "float32"


def describe_machine() -> str:
    cpu = f"{torch.get_num_threads()} CPU threads ({platform.machine()})"
    if best_device() == "cpu":
        return f"{cpu}, no CUDA GPU"
    gpu = torch.cuda.get_device_properties(0)
    return f"{cpu}, {gpu.name} with {gpu.total_memory / 2**30:.0f} GiB"


def keep_freed_memory() -> None:
    """Have glibc reuse freed tensors' pages, which it would return and fault in again each step."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_MAX, 0)
        libc.mallopt(_M_TRIM_THRESHOLD, 2**31 - 1)
