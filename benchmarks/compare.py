"""Times arms in turn on one shape, and prints what came of it."""

from contextlib import ExitStack
from dataclasses import asdict
from statistics import median
from typing import Any

from benchmarks.arms import Arm, Figures, Setup, started
from benchmarks.work import peak_flops_per_second, work

Result = dict[str, Any]


def compare(arms: dict[str, Arm], setup: Setup, repeats: int) -> Result:
    """The first step of each arm pays for page faults and kernels, which the median leaves out."""
    shape, peak = setup.shape, 0.0
    steps: dict[str, list[Figures]] = {name: [] for name in arms}
    with ExitStack() as stack:
        takers = {name: stack.enter_context(started(arm, setup)) for name, arm in arms.items()}
        for _ in range(repeats):
            peak = max(peak, peak_flops_per_second(setup.model))
            for name, take in takers.items():
                steps[name].append(step := take())
                assert step["turns"] == sum(shape.lengths), f"{name} played other episodes"
    times = {name: [step["seconds"] for step in each] for name, each in steps.items()}
    beliefs = [step["belief_seconds"] for step in steps.get("ours", ()) if setup.times_beliefs]
    return {
        "name": shape.name,
        "episodes": shape.episodes,
        **asdict(work(setup.model, shape)),
        "seconds": {name: median(each) for name, each in times.items()},
        "range": {name: [min(each), max(each)] for name, each in times.items()},
        "peak_bytes": {name: each[-1]["peak_bytes"] for name, each in steps.items()},
        "belief_seconds": median(beliefs) if beliefs else None,
        "peak_flops_per_second": peak,
    }


def show(result: Result) -> None:
    print(
        "{name}: {episodes} episodes, {tokens:,} tokens, {distinct_tokens:,} distinct".format_map(
            result
        )
    )
    ours, peak = result["seconds"]["ours"], result["peak_flops_per_second"]
    for arm, seconds in result["seconds"].items():
        low, high = result["range"][arm]
        print(
            f"  {arm:<14}{seconds:7.2f} s ({low:.2f} to {high:.2f}), {seconds / ours:4.1f}× ours, "
            f"{result['peak_bytes'][arm] / 1e9:.1f} GB"
        )
    print(
        f"  Beliefs take {result['belief_seconds'] / ours:.1%} of our step, which reaches "
        f"{result['flops'] / ours / peak:.0%} of the {peak / 1e9:,.0f} GFLOP/s of a matmul.",
        flush=True,
    )
