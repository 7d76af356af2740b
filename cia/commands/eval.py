"""`cia eval`"""

from cia.analysis.metrics import summarise
from cia.commands.session import recorded
from cia.config.job import Job
from cia.evaluate import Evaluation
from cia.policies import ModelPolicy, ScriptedPolicy
from cia.rollout import Rollout
from cia.runs.display import Display
from cia.runs.results import game_table, success_table, typical_game
from cia.scorers.beliefs import ExactBelief


def main(job: Job) -> None:
    display = Display()
    evaluate = Evaluation(job.eval, job.seed, display)
    with recorded(job, display) as run:
        groups = run.evaluation(
            "eval", job.env, lambda: evaluate(_rollout(job, display), "Playing")
        )
        summary = summarise(groups)
        run.finish(summary | {"split": job.eval.split, "user": job.user.name})
        display.show(success_table({job.script or job.choices["model"]: summary}, job.eval.split))
        display.show(game_table(typical_game(groups)))


def _rollout(job: Job, display: Display) -> Rollout:
    if job.script:  # a script has no belief of its own
        return Rollout(job.env, ScriptedPolicy(job.env, job.script), ExactBelief())
    from cia.commands.weights import job_engine

    return Rollout(job.env, ModelPolicy(job_engine(job, display), job.eval.sampling), job.belief)
