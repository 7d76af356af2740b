import subprocess
import sys


def loaded_by(*modules):
    script = f"import sys, {', '.join(modules)}; print(*sys.modules)"
    return subprocess.check_output([sys.executable, "-c", script], text=True).split()


def test_environments_rewards_and_analysis_import_no_torch():
    plain = ["envs.twenty_q", "rewards.reward", "rewards.curio", "rewards.delta_belief"]
    plain += ["envs.guess_my_city", "envs.murder_mystery", "envs.tech_support", "envs.exercise"]
    plain += ["envs.education", "envs.negotiation", "envs.llm_user", "engines.api_chat"]
    plain += ["rewards.process", "rewards.own", "analysis.channels", "commands.judge"]
    plain += ["advantages", "analysis.metrics", "rollout", "commands.score", "commands.eval"]
    plain += ["commands.report", "commands.audit_run", "commands.review", "commands.play"]
    assert "torch" not in loaded_by(*(f"cia.{name}" for name in plain))


def test_the_recipes_need_neither_hydra_nor_wandb():
    recipes = loaded_by(
        *(
            f"cia.{name}"
            for name in (
                "train",
                "sft",
                "evaluate",
                "score",
                "warm_start",
                "fit",
                "pairwise",
                "search.best_of_n",
            )
        )
    )
    assert not {"hydra", "omegaconf", "wandb"} & set(recipes)


def test_the_command_line_starts_with_nothing_heavy():
    assert not {"torch", "numpy", "hydra", "wandb"} & set(loaded_by("cia.cli"))
