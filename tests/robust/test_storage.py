import json
import os
import resource
import shutil
from pathlib import Path

import pytest
import torch

from cia.runs.checkpoints import Checkpoints
from tests.commands.small import QUIET, SMALL, lines, results
from tests.robust.processes import Command

JOB = ["train", *SMALL, "run.dir=run"]


class Runs:
    """Unpickling it makes a folder."""

    def __reduce__(self):
        return os.mkdir, ("ran",)


def edit(path, **changes):
    Path(path).write_text(json.dumps(json.loads(Path(path).read_text()) | changes))


@pytest.mark.parametrize(
    ("room", "file"),
    [(5_000, "step-000002.jsonl"), (500_000, "step-000003"), (1_500_000, "step-000003")],
)
def test_a_write_that_fails_names_the_cause_and_loses_nothing(cia, room, file):
    """The limits stop the episodes, the weights and the optimizer's state."""
    cia(*JOB, "trainer.steps=1")
    output = Command(*JOB, limits={resource.RLIMIT_FSIZE: room}).ends(2)
    assert file in output and "File too large" in output
    assert [path.name for path in Path("run").glob("checkpoints/*")] == ["step-000001"]
    assert "after step 1" in cia(*JOB).stdout and len(lines("run/metrics.jsonl")) == 3


def test_any_file_that_is_cut_off_is_named_and_nothing_is_removed(cia):
    cia(*JOB, "trainer.steps=2")
    read = ["config.yaml", "metrics.jsonl", "episodes/before.jsonl"]
    read += [f"checkpoints/step-000002/{each.name}" for each in Path("run").glob("checkpoints/*/*")]
    for name in read:
        whole = Path("run", name).read_bytes()
        cut = (
            whole[: whole.index(b"\n") + 1] if name.endswith("jsonl") else whole[: len(whole) // 2]
        )
        Path("run", name).write_bytes(cut)
        said = cia(*JOB, status=2).stderr
        assert ("other settings" if name == "config.yaml" else name) in said
        Path("run", name).write_bytes(whole)
    assert "after step 2" in cia(*JOB).stdout


def test_a_summary_never_outlives_the_games_that_it_is_of(cia):
    job = ["eval", *SMALL, "policy=oracle", "run.dir=run"]
    cia(*job)
    Path("run/episodes/eval.jsonl").unlink()
    edit("run/summary.json", turns=99)
    assert "other settings" in cia(*job, "policy=random", status=2).stderr
    cia(*job)
    assert json.loads(Path("run/summary.json").read_text())["turns"] <= 4


def test_the_last_checkpoint_and_the_best_on_validation_are_kept(tmp_path):
    checkpoints = Checkpoints(tmp_path)
    for step, validation in enumerate([0.2, None, 0.6, None, 0.5, None], 1):
        checkpoints.save(step, 0, lambda folder: None, validation)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["step-000003", "step-000006"]
    checkpoints.rate(0.7)
    assert [path.name for path in tmp_path.iterdir()] == ["step-000006"]


def test_a_run_keeps_its_best_checkpoint_which_can_be_named_and_gone_back_to(cia):
    job = [*JOB, "eval.every=2"]
    cia(*job, "trainer.steps=1")
    edit("run/checkpoints/step-000001/progress.json", validation=1.0)
    assert "100.0% on validation, with policy=run/checkpoints/step-000001" in cia(*job).stdout
    best, last = sorted(Path("run/checkpoints").iterdir())
    cia("eval", f"policy={best}", *QUIET, "run.dir=eval")
    assert lines("eval/episodes/eval.jsonl") == lines("run/episodes/after-000001.jsonl")

    whole = results("run")
    (last / "model.safetensors").write_bytes(b"")
    assert "go back to the checkpoint before" in cia(*job, status=2).stderr
    shutil.rmtree(last)
    cia(*job)
    assert results("run") == whole


@pytest.mark.parametrize(("split", "kept"), [("validation", [2, 4]), ("test", [4])])
def test_only_validation_chooses_among_the_steps(cia, monkeypatch, split, kept):
    scores = iter([0.7, 0.9, 0.8])
    monkeypatch.setattr("cia.train.success_rates", lambda groups: {"": next(scores)})
    cia(*JOB, "trainer.steps=4", "eval.every=1", f"eval.split={split}")
    assert [int(path.name[5:]) for path in Checkpoints(Path("run/checkpoints")).kept] == kept


def test_two_processes_build_one_warm_start_and_cannot_share_a_run(cia):
    job = ["train", *SMALL, "model.warm_start.sft.steps=40"]
    first, second = (Command(*job, f"run.dir={name}", XDG_CACHE_HOME="cache") for name in "ab")
    assert first.wait_for(Path("a/origin.json").exists)
    assert "Another process" in cia(*job, "run.dir=a", status=2).stderr
    assert (first.ends() + second.ends()).count("Training the warm start") == 1
    assert results("a") == results("b")


def test_a_folder_with_another_programs_versions_is_no_run(cia):
    Path("run").mkdir()
    for name in ("versions.json", "config.yaml"):
        Path("run", name).write_text('{"format": 1}')
    assert "not a run" in cia(*JOB, status=2).stderr
    assert Path("run/config.yaml").read_text() == '{"format": 1}'


def test_anothers_run_has_none_of_its_code_run(cia, monkeypatch):
    job = [*JOB, "model.lora_rank=2"]
    cia(*job, "trainer.steps=1")
    monkeypatch.syspath_prepend(Path.cwd())
    latest = Path("run/checkpoints/step-000001")
    for folder in (Path(), latest, Path("run/checkpoints/base")):
        (folder / "theirs.py").write_text("import os; os.mkdir('ran')")
    edit(latest / "progress.json", sizes={})
    code = dict.fromkeys(("AutoConfig", "AutoModelForCausalLM"), "theirs.Thing")
    edit("run/checkpoints/base/config.json", auto_map=code, attn_implementation="their/kernel")
    edit(latest / "tokenizer_config.json", auto_map={"AutoTokenizer": ["theirs.Thing", None]})
    torch.save([Runs()], latest / "optimizer.pt")

    assert "more than an optimizer's tensors" in cia(*job, status=2).stderr
    for command in (["eval", "policy=run", *QUIET], ["export", "run"], ["audit", "run", "run"]):
        cia(*command)
    edit(latest / "adapter_config.json", megatron_config={"a": 1}, megatron_core="theirs")
    assert "Megatron" in cia("eval", "policy=run", *QUIET, status=2).stderr
    assert not Path("ran").exists()
