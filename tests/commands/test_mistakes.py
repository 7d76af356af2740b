from pathlib import Path

import pytest

from cia.config.overrides import CONF, GROUPS


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("train reward=delta_beleif", "Did you mean delta_belief?"),
        ("train env=twenty_questions", "Did you mean twenty_q?"),
        ("train -m trainer=grpo,turn_gpro", "Did you mean turn_grpo?"),
        ("train rewrd=outcome_only", "Did you mean reward?"),
        ("train trainer.stpes=3", "Did you mean trainer.steps?"),
        ("train +trainer.stpes=3", "Did you mean trainer.steps?"),
        ("train +sed=3", "Did you mean seed?"),
        ("train trainer.lr=1e-3", "Did you mean trainer.optimizer.lr?"),
        ("train model=Qwen/Qwen3-8B", "policy="),
        ("train model.warm_start=null model.lora_rank=8", "lora_rank=0"),
        ("check run.dir=..", "not a run"),
        ("train max_turns=3", "Did you mean env.max_turns?"),
        ("train --multirn", "--multirun"),
        ("trian", "train"),
        ("eval eval.split=valid", "Did you mean validation?"),
        ("eval policy=orcale", "Did you mean oracle?"),
        ("train model.dtype=bf16", "Did you mean bfloat16?"),
        ("train trainer.steps=0", "trainer.steps is 0, but it must be 1 or more"),
        ("train trainer.steps=" + "9" * 400, "up to a billion"),
        ("eval policy=oracle eval.samples=100000", "over the limit of 1,000,000"),
        ("check model=nano trainer.max_tokens=5000", "context of 4096"),
        ("eval model=nano eval.sampling.max_tokens=5000", "context of 4096"),
        ("train trainer.steps=many", "must be a valid integer"),
        ("train trainer.optimizer.lr=nan", "must be above 0"),
        ("train trainer.samples=1", "2 or more"),
        ("train trainer.updates=9", "Lower trainer.updates"),
        ("train trainer.optimizer=adamw", "trainer.optimizer"),
        ("train ~trainer.optimizer", "trainer.optimizer needs a value"),
        ("train ~seed", "seed"),
        ("train seed=0,1", "Add -m"),
        ("train seed=${nothing}", "nothing"),
        ("train seed", "key=value"),
        ("train policy=oracle", "only cia eval"),
        ("train data=games.jsonl", "cia sft"),
        ("train model=pretrained", "Set model.name"),
        ("train policy=./absent/run", "./absent/run"),
        ("check model.architecture.model_type=lama", "model.architecture"),
        ("sft data=absent.jsonl", "Can't read absent.jsonl"),
        ("check data=absent.jsonl", "Can't read absent.jsonl"),
        ("train experiment=paper_4", "Did you mean paper_4b?"),
        ("train model=nano engine=vllm", "model.lora_rank is 0"),
        ("train engine=torch engine.gpus=1", "Set engine=vllm"),
        ("train engine.gpus=[1,-1]", "0 or more"),
        ("train engine.gpus=[1,2,3] engine.tensor_parallel=2", "a multiple"),
        ("train engine.gpus=1 engine.url=http://127.0.0.1:1", "can't go with engine.url"),
        ("train engine.url=127.0.0.1:1", "is not a URL"),
        ("train engine.memory=50", "at most 1"),
        ("eval policy=oracle user.gpus=99", "user.gpus names GPU 99"),
        ("train env.lenient=true belief=exact", "strict wins only"),
        ("train hydra/launcher=ray", "Add -m"),
        ("train -m hydra/launcher=ray", "Set model="),
        ("check -m hydra/launcher=ray", "takes no hydra/launcher"),
        ("score absent.jsonl", "absent.jsonl does not exist"),
    ],
)
def test_a_mistake_exits_with_status_2_and_says_what_to_do(cia, command, advice):
    result = cia(*command.split(), status=2)
    assert advice in result.stderr
    assert "Traceback" not in result.output and len(result.stderr.splitlines()) <= 8
    assert not list(Path().glob("outputs/train-*"))


def test_online_wandb_without_a_login_never_prompts(cia):
    assert "wandb login" in cia("eval", "policy=oracle", "wandb.mode=online", status=2).stderr


# Experiments need the papers' files. tests/credit runs every reward, belief and search.
@pytest.mark.parametrize("group", sorted({*GROUPS} - {"experiment", "reward", "belief", "search"}))
def test_every_shipped_option_is_valid(cia, group):
    options = [path.stem for path in (CONF / group).glob("[!_]*.yaml")]
    if group == "engine":  # it needs settings of its own, and is tested against a server
        options.remove("api")
    result = cia("check", "-m", "policy=oracle", "model.name=any", f"{group}={','.join(options)}")
    assert result.stdout.count("Config     valid") == len(options)
