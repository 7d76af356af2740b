"""Rewards, beliefs and searches that make no sense with the job's other settings."""

from typing import TYPE_CHECKING

from cia.advantages import Grpo
from cia.mistakes import Mistake
from cia.rewards.curio import Shaping
from cia.rewards.own import Own
from cia.rewards.process import Istar, Orm, Prm
from cia.scorers.user_model import MOST_LETTERED

if TYPE_CHECKING:
    from cia.config.job import Job


def refuse_senseless_credit(job: "Job") -> None:
    job.scoring.check_rubrics(job.env)
    _beliefs(job)
    _fitting(job)
    if job.stands_for == "train":
        _training(job)
    if job.search.name != "none":
        _search(job)


def _beliefs(job: "Job") -> None:
    env, model = job.env, job.scoring.user_model
    spread = job.reward.needs_distribution and job.stands_for in ("train", "score")
    if env.FREE_TEXT and (model or spread):
        needs = f"reward={job.choices['reward']}" if spread else "belief=user_model"
        raise Mistake(
            f"{needs} needs a list of the possible secrets, and these cases are free text. "
            "With belief=own, delta_belief, diff_acc and diff_log_acc need none."
        )
    for term in job.reward.belief_terms.values():
        if isinstance(term, Own):
            term.try_out(len(env.candidates(env.all_tasks[0].setting)))
    if model is None:
        return
    if (fitted := job.scoring.fitted_user_model) and fitted.env != job.choices["env"]:
        raise Mistake(f"{fitted.path} models the users of env={fitted.env}. Fit one for this env.")
    if model.model is None and not job.has_weights:
        raise Mistake("This policy has no weights to copy as the user model. Set belief.model.")
    if (
        model.endpoint
        and (count := max(map(len, map(env.candidates, env.by_setting)))) > MOST_LETTERED
    ):
        raise Mistake(
            f"A user model behind an API can weigh {MOST_LETTERED} candidates, and {env.title} has "
            f"{count}. Leave belief.url unset, to run it here."
        )


def _fitting(job: "Job") -> None:
    scoring, command = job.scoring, job.stands_for
    for name, term in scoring.unfitted.items():
        given = isinstance(term, Orm | Prm) and term.labels == "given"
        if given and not job.data and command != "score":
            raise Mistake(
                f"Given labels come from a file. Fit {name} on it with cia fit reward=… "
                "reward.term.labels=given data=FILE, then name that run as reward.term.model."
            )
    if command != "fit":
        return
    if scoring.checkpoints() or scoring.prompted:
        raise Mistake("cia fit makes a new model. To choose what it starts from, set policy=.")
    one = len(scoring.terms) + bool(scoring.user_model) == 1
    if not (one and scoring.on_torch) or job.choices["reward"] == "mix":
        raise Mistake(
            "cia fit needs one thing to fit: reward=prm, reward=orm, reward=sotopia or "
            "belief=user_model."
        )


def _training(job: "Job") -> None:
    reward, estimator = job.reward, job.trainer.estimator
    if not (reward.outcome or reward.channels):
        raise Mistake("With reward.outcome=false, outcome_only has only penalties to learn from.")
    discount = getattr(estimator, "gamma", 1.0)
    for name, channel in reward.channels.items():
        term = channel.term
        if isinstance(term, Shaping) and term.gamma != discount:
            raise Mistake(
                f"{name} discounts by {term.gamma} and trainer={job.choices['trainer']} by "
                f"{discount}, which would pay for stalling. Leave the reward's gamma unset. "
                "trainer=ppo discounts by trainer.estimator.gamma."
            )
        if isinstance(term, Shaping) and term.terminal == "zero" and isinstance(estimator, Grpo):
            raise Mistake(
                f"With terminal=zero, {name} sums to the same for all of a task's episodes, so "
                "trainer=grpo would see nothing of it. Choose another trainer, or terminal=keep."
            )
        if isinstance(term, Istar) and job.trainer.samples < 2:
            raise Mistake(f"{name} learns from pairs of episodes. Set trainer.samples above 1.")


def _search(job: "Job") -> None:
    name, env = job.search.name, job.env
    if job.stands_for not in ("eval", "play"):
        raise Mistake(
            f"search={name} is for test time. Give it to cia eval, or to cia play as the user."
        )
    if job.command == "play" and name == "belief_oracle":
        raise Mistake("search=belief_oracle would put every draft to you. Choose another search.")
    if job.command == "play" and job.scoring.unfitted:
        raise Mistake("cia play fits no model. Name one from cia fit reward=prm as search.model.")
    if "reward.term.model" in job.typed:
        raise Mistake("A search takes no reward. Name its model as search.model.")
    if not job.has_weights:
        raise Mistake(f"search={name} branches a model's own tokens, so it needs local weights.")
    if name != "best_of_n" and env.graded:
        raise Mistake(
            f"search={name} only seeks the secret, and {env.title} is scored on more than that. "
            "Set search=best_of_n."
        )
    if name == "belief_oracle" and job.user.name == "llm" and not env.YES_NO:
        raise Mistake(
            "search=belief_oracle puts every draft to the user, and a model that replies in "
            "sentences would remember them all. Set user=facts, or choose another search."
        )
