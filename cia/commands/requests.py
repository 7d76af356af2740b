"""How many API requests a job could make."""

from cia.config.job import Job
from cia.config.scoring import asks_judge, dimensions_of
from cia.config.users import ChatSettings
from cia.games import count_data
from cia.rewards.process import Critic, Sotopia


def most_requests(job: Job) -> int:
    """Were every episode to use all its turns, and nothing to come from the cache."""
    env, user, judge, trainer = job.env, job.user, job.judge, job.trainer
    scoring = job.scoring
    reply = bool(user.url) * (2 if env.YES_NO and user.reasoning_tokens else 1)
    verdict = env.JUDGED * _per_question(judge)
    verdicts = (1 if env.ONE_GUESS else env.turn_limit) * (1 + judge.control)
    episode = env.turn_limit * (bool(job.remote) + reply) + verdicts * verdict
    evaluated = len(env.split(job.eval.split)[: job.eval.tasks]) * job.eval.samples
    trained = trainer.steps * trainer.tasks * trainer.samples * (job.stands_for == "train")
    evaluations = 2 + (trainer.steps - 1) // (job.eval.every or trainer.steps)
    played = {"eval": evaluated, "train": trained + evaluations * evaluated}.get(job.stands_for, 0)
    fitted = job.fit.episodes * bool(scoring.unfitted or job.stands_for == "fit") * (not job.data)
    labels_data = job.stands_for == "fit" and scoring.grades
    labelled = count_data(job.data) if job.data and labels_data else fitted
    tries = 1 + job.search.drafts * (job.search.name == "belief_oracle")
    believed = played * (env.turn_limit + 1) * _per_question(scoring.prompted)
    graded = 0
    for term in filter(asks_judge, scoring.terms.values()):
        questions = env.turn_limit
        if isinstance(term, Sotopia):
            questions = (env.turn_limit + 1) * len(dimensions_of(term, env))
        graded += questions * (trained if isinstance(term, Critic) else labelled)
    return episode * (played * tries + fitted) + believed + graded * _per_question(judge)


def _per_question(chat: ChatSettings | None) -> int:
    return (2 if chat.reasoning_tokens else 1) if chat and chat.url else 0
