"""`cia train`"""

from cia.commands.session import about, recorded, split_name
from cia.commands.user import chats
from cia.commands.weights import job_model
from cia.config.job import Job
from cia.engines.torch_engine import TorchEngine
from cia.evaluate import Evaluation
from cia.learner.update import Learner
from cia.runs.display import Display
from cia.runs.results import detail_lines, gain_line, game_table, success_table, typical_game
from cia.runs.trained import record_training
from cia.train import Trainer, train


def main(job: Job) -> None:
    display = Display()
    with recorded(job, display) as run, chats(job) as models:
        record_training(job.folder.path, job.parent, job.choices["env"], job.env.split("train"))
        method = "reward={reward}, trainer={trainer}, belief={belief}".format_map(job.choices)
        display.fact("Method", method)
        checkpoint = job.folder.checkpoints.latest
        model = job_model(job, display, checkpoint)
        reference = None
        if job.trainer.kl:  # only a resumed run has to load its starting weights as well
            reference = (job_model(job, display) if checkpoint else model).frozen_copy()
        trainer = Trainer(
            job.trainer,
            job.env,
            TorchEngine(model, job.engine.max_episodes),
            job.belief,
            job.reward,
            Learner(model, job.trainer.optimizer),
            job.seed,
            reference,
            models.user(),
        )
        summary, after = train(trainer, Evaluation(job.eval, job.seed, display), run)
        run.finish(summary | about(job))
        rows = {"before": summary["before"], "after": summary["after"]}
        display.show(success_table(rows, split_name(job)), *detail_lines(rows), gain_line(summary))
        display.show(game_table(typical_game(after)))
