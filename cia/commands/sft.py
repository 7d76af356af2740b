"""`cia sft`"""

from cia.commands.session import recorded
from cia.commands.weights import job_model
from cia.config.job import Job
from cia.games import read_games
from cia.learner.update import Learner
from cia.runs.display import Display
from cia.runs.trained import record_training
from cia.sft import Demonstrations, Imitation, Lessons, TeacherGames, sft


def main(job: Job) -> None:
    display = Display()
    games = read_games(job.data, job.env) if job.data else None
    with recorded(job, display) as run:
        model = job_model(job, display, job.folder.checkpoints.latest)
        summary: dict[str, object] = {"episodes": job.sft.steps * job.sft.games}
        lessons: Lessons
        if games is None:
            lessons = TeacherGames(job.env.training_world(), model.template, job.sft.mask_name)
            display.fact("Data", "the scripted teacher's games, on training tasks alone")
        else:
            lessons = kept = Demonstrations(games, job.env, model, job.sft.mask_name)
            summary |= {"games": len(kept), "dropped": kept.dropped}
            display.fact(
                "Data", f"{len(kept)} of {len(games)} games. Dropped: {kept.describe_dropped()}"
            )
        record_training(job.folder.path, job.parent, job.choices["env"], lessons.tasks)
        sft(Imitation(job.sft, lessons, Learner(model, job.sft.optimizer), job.seed), run)
        run.finish(summary)
    display.fact("Next", f"cia train policy={job.folder.path}")
