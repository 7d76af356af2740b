"""`cia train`"""

from dataclasses import replace

from cia.commands.engines import Engines, engines
from cia.commands.fitting import Fitter
from cia.commands.needs import shortfall
from cia.commands.scorers import markers, user_models
from cia.commands.session import about, evaluation, recorded, show_findings, show_results
from cia.commands.trainer import job_trainer
from cia.commands.user import Chats
from cia.commands.weights import job_weights
from cia.config.job import Job
from cia.machine import give_back_memory, gpu_sizes
from cia.phases import phase
from cia.rehearsal import longest_episode, rehearse
from cia.runs.display import Display
from cia.runs.results import gain_line, game_table, typical_game
from cia.runs.trained import record_training
from cia.runs.warm_starts import is_pending
from cia.train import Trainer, train

_QUESTION_TOKENS = 256  # a generous bound on what a user is told besides the conversation


def main(job: Job) -> None:
    display = Display.for_team(job.team)
    with recorded(job, display) as run:
        if job.team.leads:
            tasks = job.env.split("train") + job.scoring.trained_on(job.choices["env"])
            record_training(job.folder.path, job.parent, job.choices["env"], tasks)
        method = "reward={reward}, trainer={trainer}, belief={belief}".format_map(job.choices)
        display.fact("Method", method)
        if lack := shortfall(job.needs, gpu_sizes() if job.model.device == "cuda" else []):
            display.fact("Missing", f"{lack}, which this preset is sized for")
        checkpoint = job.folder.checkpoints.latest
        with engines(job, display) as started, Chats(job, started) as chats:
            tries = job.model.device == "cuda" if job.run.rehearse is None else job.run.rehearse
            cold = job.team.agree(job.model.name and is_pending(job.model, job.env))
            if tries and cold and not checkpoint:
                _rehearse_before_warm_start(job, started, display)
            weights = job_weights(job, display, checkpoint, started.check)
            fitted = Fitter(job, started, chats, display).all_needed()
            trainer = job_trainer(job, weights, started, chats, display)
            watching = user_models(job, chats, display)
            trainer.scorers = watching + markers(job, chats, fitted)
            if tries:
                _rehearse(job, trainer, chats, display)
            summary, after = train(trainer, evaluation(job, display), run, watching)
        summary["episodes"] += job.fit.episodes * bool(job.scoring.unfitted)
        run.finish(summary | about(job))
        if not job.sweep:  # which ends with one table for all its jobs
            show_results(job, {"before": summary["before"], "after": summary["after"]}, display)
            display.show(gain_line(summary), game_table(typical_game(after)))
        best = job.folder.checkpoints.best if job.team.leads else None
        if best and best[1] != job.folder.checkpoints.latest:
            display.fact("Best", f"{best[0]:.1%} on validation, with policy={best[1]}")
        show_findings(job, summary["findings"], display)


def _rehearse_before_warm_start(job: Job, started: Engines, display: Display) -> None:
    with Chats(job, started) as chats:
        cold = replace(job.model, warm_start=None)
        _rehearse(job, job_trainer(job, cold, started, chats, display), chats, display)
    del chats
    give_back_memory()


@phase("rehearsal")
def _rehearse(job: Job, trainer: Trainer, chats: Chats, display: Display) -> None:
    turn = max(job.trainer.max_tokens, job.eval.sampling.max_tokens)
    length = longest_episode(job.env, trainer.engine.template, turn, job.user.max_tokens)
    evaluated = len(job.env.split(job.eval.split)[: job.eval.tasks]) * job.eval.samples
    episodes = -(-max(job.trainer.tasks * job.trainer.samples, evaluated) // job.team.size)
    asked = _QUESTION_TOKENS + job.user.reasoning_tokens + (0 if job.env.YES_NO else length)
    display.note(f"Trying a worst-case step, with episodes of {length:,} tokens")
    rehearse(trainer, episodes, length, [(engine, asked) for engine in chats.busy_engines()])
