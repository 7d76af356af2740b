"""How many API requests a job could make."""

from cia.config.job import Job


def most_requests(job: Job) -> int:
    """Were every episode to use all its turns, and nothing to come from the cache."""
    env, user, judge, trainer = job.env, job.user, job.judge, job.trainer
    reply = bool(user.url) * (2 if env.YES_NO and user.reasoning_tokens else 1)
    verdict = bool(env.JUDGED and judge.url) * (2 if judge.reasoning_tokens else 1)
    verdicts = (1 if env.ONE_GUESS else env.turn_limit) * (1 + judge.control)
    episode = env.turn_limit * (bool(job.remote) + reply) + verdicts * verdict
    evaluated = len(env.split(job.eval.split)[: job.eval.tasks]) * job.eval.samples
    trained = trainer.steps * trainer.tasks * trainer.samples
    return episode * {"eval": evaluated, "train": trained + 2 * evaluated}.get(job.stands_for, 0)
