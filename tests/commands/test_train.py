import json
import shutil
from pathlib import Path

import pytest
import yaml

from cia.envs.twenty_q import TwentyQuestions
from tests.commands.small import BRIEF, MODEL, QUIET, SMALL, WORLD, lines, results, summary
from tests.parts import SMOLLM2


def test_a_run_shows_its_result_and_leaves_the_documented_files(cia):
    screen = cia("train", "env=twenty_q", "reward=delta_belief", *WORLD, *MODEL, *BRIEF).stdout
    (run,) = Path("outputs").iterdir()
    for words in ["part of the table", "before", "after", "Belief", str(run), "offline"]:
        assert words in screen
    assert {"before", "after", "episodes", "seconds"} <= summary(run).keys()
    assert [line["step"] for line in lines(run / "metrics.jsonl")] == [1, 2, 3]
    assert all({"success", "loss"} <= line.keys() for line in lines(run / "metrics.jsonl"))
    assert yaml.safe_load((run / "config.yaml").read_text())["model"]["device"] in ("cpu", "cuda")
    assert "torch" in json.loads((run / "versions.json").read_text())["libraries"]
    (logged,) = run.glob("wandb/offline-run-*/*.wandb")
    assert b"sampler_gap" in logged.read_bytes() and b"Is it" not in logged.read_bytes()


@pytest.mark.parametrize(
    "setting",
    [
        "seed=1",
        "trainer.mask_name=false",
        "trainer.kl=0.5",
        "trainer.updates=2",
        "belief=exact",
        "model.dtype=bfloat16",
    ],
)
def test_a_setting_changes_what_is_learned(cia, setting):
    cia("sft", *SMALL, "sft.steps=1", "run.dir=start")
    cia("train", "policy=start", *QUIET, "run.dir=plain")
    cia("train", "policy=start", *QUIET, "run.dir=changed", setting)
    assert results("plain")["weights"] != results("changed")["weights"]


def test_more_steps_extend_a_run_and_other_changes_are_refused(cia):
    cia("sft", *SMALL, "sft.steps=1", "run.dir=start")
    job = ["train", "policy=start", *QUIET, "model.lora_rank=2"]
    cia(*job, "run.dir=whole")
    cia(*job, "run.dir=parts", "trainer.steps=1")
    cia(*job, "run.dir=parts")
    Path("parts/episodes/after-000001.jsonl").unlink()
    assert results("parts") == results("whole")
    assert "seed was 0, and is now 1" in cia(*job, "run.dir=parts", "seed=1", status=2).stderr

    shutil.rmtree("start")
    shutil.move("whole", "moved")
    cia("eval", "policy=moved", *QUIET, "run.dir=eval")
    assert lines("eval/episodes/eval.jsonl") == lines("moved/episodes/after-000003.jsonl")


def test_the_warm_start_is_cached_by_what_shaped_it(cia, private_home):
    def check(*changes):
        return cia("check", *SMALL, *changes).stdout.split("Warm start ")[1].splitlines()[0]

    cia("eval", *SMALL)
    assert check().startswith(f"cached in {private_home / 'cache' / 'cia'}")
    cia("train", *SMALL, "model.lora_rank=2")
    assert (
        check("model.lora_rank=2", "seed=1", "reward=outcome_only", "env.split_seed=1") == check()
    )
    for change in [
        "env.facts=9",
        "env.max_turns=5",
        "model.warm_start.seed=1",
        "model.architecture.hidden_size=48",
    ]:
        assert check(change).startswith("to be trained")


def test_a_pretrained_model_goes_through_sft_training_and_evaluation(cia):
    held_out = TwentyQuestions().split("test")[0].secret
    said = [{"role": "assistant", "content": "Is it alive?"}]
    games = [json.dumps({"secret": secret, "messages": said}) for secret in ("geometry", held_out)]
    Path("games.jsonl").write_text("\n".join(games))
    brief = [*QUIET, "sft.steps=1", "sft.games=2", "trainer.steps=1", "trainer.max_tokens=6"]
    brief += ["eval.samples=1", "eval.tasks=2"]

    cia("sft", "model=smollm2_135m", "data=games.jsonl", "env.max_turns=2", *brief, "run.dir=a")
    assert (summary("a")["games"], summary("a")["dropped"]["held_out"]) == (1, 1)
    cia("sft", "model.name=a", *brief, "run.dir=b")
    assert "smollm2_135m" in cia("train", "policy=b", *brief, "run.dir=c").stdout
    assert results("a")["weights"] != results("b")["weights"] != results("c")["weights"]
    cia("eval", "policy=c", *brief, "run.dir=d")
    assert lines("d/episodes/eval.jsonl") == lines("c/episodes/after-000001.jsonl")
    assert "134.5M parameters" in cia("check", f"policy={SMOLLM2}").stdout
