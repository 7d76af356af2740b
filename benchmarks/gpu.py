"""`make bench-gpu`: a step of the ΔBelief paper's size, with random weights and no network."""

from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import typer

from benchmarks.arms import Setup
from benchmarks.compare import Result, compare
from benchmarks.ours import ours
from benchmarks.shape import QWEN3_1_7B, Shape
from cia.machine import best_device, best_dtype, describe_machine, gpu_sizes
from cia.runs.files import write_json
from cia.settings import ModelSettings

PAPER = Shape("paper", 221, tasks=240, samples=16, turns=20, turn_tokens=8, reply_words=9)
TRL_TASKS = 24  # on 80 GB. TRL plays a step's episodes all at once.
TINY = {"num_hidden_layers": 2, "hidden_size": 32, "intermediate_size": 64, "head_dim": 8}
TINY |= {"num_attention_heads": 4, "num_key_value_heads": 2, "vocab_size": 2048}


def main(tiny: bool = False, repeats: int = 2, out: Path = Path("outputs/bench/gpu.json")) -> None:
    """`tiny` shrinks the model and the step, to check the benchmark where there is no GPU."""
    device, gib = best_device(), next(iter(gpu_sizes()), 0)
    if not (tiny or gib):
        raise SystemExit("torch finds no CUDA GPU. To try it on the CPU, add ARGS=--tiny.")
    architecture = QWEN3_1_7B | (TINY if tiny else {})
    model = ModelSettings(None, architecture, best_dtype(device), device, lora_rank=64)
    # An 80 GB card holds 768 episodes' caches, or the activations of 12,288 tokens.
    parts = max(round((gib - 14) / 11), 1)
    shape = replace(PAPER, tasks=2, samples=2, turns=2) if tiny else PAPER
    setup = Setup(model, shape, 2048 * parts, 128 * parts, times_beliefs=False)
    print(f"{'A tiny Qwen3' if tiny else 'The shape of Qwen3-1.7B'} with random weights")
    print(f"{model.dtype}, LoRA rank 64, on {describe_machine()}")
    print(
        f"As with engine.max_episodes={setup.max_episodes} model.recompute=false "
        f"trainer.optimizer.micro_batch_tokens={setup.micro_batch_tokens}",
        flush=True,
    )

    results = [compare({"ours": ours}, setup, repeats)]
    pace = shape.episodes / results[0]["seconds"]["ours"]
    _show(results[0], pace)
    out.parent.mkdir(parents=True, exist_ok=True)
    write_json(out, results)
    if find_spec("trl") and find_spec("datasets"):
        from benchmarks.trl_arms import strongest_trl, trl

        fewer = replace(shape, name="part", tasks=min(shape.tasks, TRL_TASKS * parts // 6))
        peers = {"trl": trl, "strongest_trl": strongest_trl}
        results.append(compare(peers, replace(setup, shape=fewer), repeats))
        _show(results[1], pace)
        write_json(out, results)
    else:
        print("trl and datasets are not both installed, so nothing is compared with TRL.")


def _show(result: Result, our_pace: float) -> None:
    for arm, seconds in result["seconds"].items():
        (low, high), pace = result["range"][arm], result["episodes"] / seconds
        share = result["flops"] / seconds / result["peak_flops_per_second"]
        print(
            f"  {arm:<14}{result['episodes']:>6,} episodes in {seconds:.1f} s ({low:.1f} to "
            f"{high:.1f}): {pace:.1f} a second, and ours is {our_pace / pace:.1f}× that. "
            f"{share:.0%} of a matmul's speed, {result['peak_bytes'][arm] / 1e9:.1f} GB",
            flush=True,
        )


if __name__ == "__main__":
    typer.run(main)
