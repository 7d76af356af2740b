"""`cia eval`"""

from dataclasses import replace

from cia.analysis.audit import findings
from cia.commands.engines import Engines, engines
from cia.commands.session import about, evaluation, recorded, show_findings, show_results
from cia.commands.user import Chats
from cia.config.job import Job
from cia.episode import Group
from cia.evaluate import Evaluation, summary_of
from cia.policies import ModelPolicy, Policy, ScriptedPolicy
from cia.rollout import Rollout
from cia.runs.display import Display
from cia.runs.evaluations import SavedEvaluation
from cia.runs.results import game_table, typical_game
from cia.scorers.beliefs import ExactBelief


def main(job: Job) -> None:
    display = Display.for_team(job.team)
    with recorded(job, display) as run:
        saved, evaluate = run.evaluation("eval", job.env), evaluation(job, display)
        finished = evaluate.is_saved(saved, job.env)
        groups = saved.groups if finished else _play(job, display, evaluate, saved)
        summary = summary_of(groups, job.env, job.user.name == "facts")
        found = findings([], summary["audit"])
        run.finish(summary | {"findings": found} | about(job))
        if not job.sweep:  # which ends with one table for all its jobs
            searched = "" if job.search.name == "none" else f" + {job.search.name}"
            show_results(job, {job.policy_name + searched: summary}, display)
            display.show(game_table(typical_game(groups)))
        show_findings(job, found, display)


def _play(job: Job, display: Display, evaluate: Evaluation, saved: SavedEvaluation) -> list[Group]:
    if saved.groups:
        display.note(f"Resuming {job.folder.path} after {len(saved.groups):,} tasks")
    with engines(job, display) as started, Chats(job, started) as chats:
        policy, user = job_policy(job, started, chats), chats.user()
        # For a policy whose own belief can't be read.
        exact = None if user else ExactBelief(distribution=False)
        belief = job.belief and (job.belief if job.has_weights else exact)
        rollout = Rollout(job.env, policy, belief, user, job.team)
        if job.scoring.user_model or job.search.name != "none":  # these need torch
            from cia.commands.fitting import Fitter
            from cia.commands.scorers import searcher, user_models

            search = searcher(job, Fitter(job, started, chats, display).all_needed())
            rollout = replace(rollout, scorers=user_models(job, chats, display), search=search)
        return evaluate(rollout, "Playing", saved)


def job_policy(job: Job, started: Engines, chats: Chats) -> Policy:
    if job.script:
        return ScriptedPolicy(job.env, job.script)
    if job.remote:
        return chats.remote(job.remote).policy(job.eval.sampling)
    return ModelPolicy(started.policy(), job.eval.sampling)
