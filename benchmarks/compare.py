"""Times arms in turn on one shape, and prints what came of it."""

from contextlib import ExitStack
from dataclasses import asdict
from statistics import median
from typing import Any

from benchmarks.arms import Arm, Figures, Setup, started
from benchmarks.work import peak_flops_per_second, work

Result = dict[str, Any]
_WARMED = 25  # seconds. A first step that is quicker is retaken, as page faults are much of it.
_TIMED_ONCE = 120  # an arm that is slower takes only one step


def compare(arms: dict[str, Arm], setup: Setup, repeats: int) -> Result:
    shape, peak, needed = setup.shape, 0.0, work(setup.model, setup.shape)
    steps: dict[str, list[Figures]] = {name: [] for name in arms}
    with ExitStack() as stack:
        lives = {name: stack.enter_context(ExitStack()) for name in arms}
        takers = {name: lives[name].enter_context(started(arms[name], setup)) for name in arms}
        for _ in range(repeats):
            peak = max(peak, peak_flops_per_second(setup.model))
            for name, take in list(takers.items()):
                step = take()
                steps[name].append(step if steps[name] or step["seconds"] > _WARMED else take())
                assert step["turns"] == sum(shape.lengths), f"{name} played other episodes"
                if steps[name][0]["seconds"] > _TIMED_ONCE:
                    del takers[name]
                    lives[name].close()  # the others need its memory
    times = {name: [step["seconds"] for step in each] for name, each in steps.items()}
    beliefs = [step["belief_seconds"] for step in steps.get("ours", ()) if setup.times_beliefs]
    return {
        "name": shape.name,
        "episodes": shape.episodes,
        **asdict(needed),
        "seconds": {name: median(each) for name, each in times.items()},
        "range": {name: [min(each), max(each)] for name, each in times.items()},
        "steps": {name: len(each) for name, each in times.items()},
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
            f"  {arm:<14}{seconds:7.2f} s ({low:.2f} to {high:.2f} in {result['steps'][arm]}), "
            f"{seconds / ours:.1f}× ours, {result['peak_bytes'][arm] / 1e9:.1f} GB"
        )
    print(
        f"  Beliefs take {result['belief_seconds'] / ours:.1%} of our step, which reaches "
        f"{result['flops'] / ours / peak:.0%} of the {peak / 1e9:,.0f} GFLOP/s of a matmul.",
        flush=True,
    )
