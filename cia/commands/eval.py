"""`cia eval`"""

from cia.analysis.metrics import summarise
from cia.commands.session import about, recorded, split_name
from cia.commands.user import Chats, chats
from cia.config.job import Job
from cia.evaluate import Evaluation
from cia.policies import ModelPolicy, ScriptedPolicy
from cia.rollout import Rollout
from cia.runs.display import Display
from cia.runs.results import detail_lines, game_table, success_table, typical_game
from cia.scorers.beliefs import ExactBelief


def main(job: Job) -> None:
    display = Display()
    evaluate = Evaluation(job.eval, job.seed, display)
    with recorded(job, display) as run, chats(job) as models:
        groups = run.evaluation(
            "eval", job.env, lambda: evaluate(_rollout(job, models, display), "Playing")
        )
        summary = summarise(groups)
        run.finish(summary | about(job))
        rows = {job.policy_name: summary}
        display.show(success_table(rows, split_name(job)), *detail_lines(rows))
        display.show(game_table(typical_game(groups)))


def _rollout(job: Job, models: Chats, display: Display) -> Rollout:
    env, user, sampling = job.env, models.user(), job.eval.sampling
    exact = None if user else ExactBelief()  # for a policy whose own belief can't be read
    if job.script:
        return Rollout(env, ScriptedPolicy(env, job.script), exact, user)
    if job.remote:
        return Rollout(env, models.remote(job.remote).policy(sampling), exact, user)
    from cia.commands.weights import job_engine

    return Rollout(env, ModelPolicy(job_engine(job, display), sampling), job.belief, user)
