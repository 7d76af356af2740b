"""Says exactly what a training job optimises, for its report and its model card."""

import inspect
from dataclasses import asdict, is_dataclass
from typing import Any

from cia.config.job import Job
from cia.config.scoring import asks_judge, dimensions_of
from cia.rewards.own import Own
from cia.rewards.process import Fitted, Sotopia
from cia.runs.folder import saved_config
from cia.runs.origin import RewardCard
from cia.scorers.rubrics import critic_rubric


def reward_card(job: Job) -> RewardCard:
    reward, trainer = job.reward, job.trainer
    outcome = f"{reward.win:g}·success − {reward.turn_cost:g}·turns (no cost for a single turn)"
    formulas = {"outcome": outcome} if reward.outcome else {}
    formulas["penalty"] = f"−{reward.invalid_cost:g}·invalid − {reward.repeat_cost:g}·repeated"
    wins = "graded scores" if job.env.graded else "lenient wins" if job.env.lenient else "wins"
    facts, texts = {"Success": f"{job.env.title}, by {wins}", "User": job.describe_user()}, {}
    if job.has_judge:
        facts["Judge"] = job.judge.describe()
    if reward.belief_terms:
        whose = job.describe_user_model() if job.scoring.user_model else job.choices["belief"]
        facts["Belief"] = f"{whose}; b is before a turn, b′ after it, and u is the secret"
    for name, channel in reward.channels.items():
        term, settings = channel.term, _settings(channel.term)
        formula = getattr(term, "FORMULA", type(term).__qualname__).format_map(settings)
        formulas[name] = f"{channel.weight:g} × {formula}"
        if isinstance(term, Own):
            texts[name] = term.file.read_text(encoding="utf-8")
        if isinstance(term, Fitted):
            facts[name] = _fitted(job, name, settings)
    for name, term in job.scoring.terms.items():
        if isinstance(term, Sotopia) and asks_judge(term):
            texts[name] = "\n".join(map(": ".join, dimensions_of(term, job.env).items()))
        elif asks_judge(term):
            texts[name] = critic_rubric(getattr(term, "rubric", None))
        elif name in job.scoring.fitted:
            for copy in job.scoring.fitted[name].path.glob("inputs/rubrics/*"):
                texts[name] = critic_rubric(str(copy))
    estimator = str(inspect.getdoc(trainer.estimator)).splitlines()[0]
    facts["Advantage"] = (
        f"{job.choices['trainer']}{_listed(_settings(trainer.estimator))}. {estimator}"
    )
    facts["Loss"] = (
        f"Clipped at −{trainer.clip_low:g} and +{trainer.clip_high:g}, with a KL weight of "
        f"{trainer.kl:g}. Guessed names get {'no loss' if trainer.mask_name else 'loss too'}."
    )
    return {"formulas": formulas, "facts": facts, "texts": texts}


def _fitted(job: Job, name: str, settings: dict[str, Any]) -> str:
    if (run := job.scoring.fitted.get(name)) is None:
        return f"fitted on {job.fit.episodes:,} games of the starting policy{_listed(settings)}"
    saved = saved_config(run.path)
    told = {key: value for key, value in saved["reward"]["term"].items() if key != "_target_"}
    if "critic" in told.values() or "judge" in told.values():
        told["judge"] = saved["judge"]["model"]
    return f"fitted in {run.path}{_listed(told)}"


def _settings(part: Any) -> dict[str, Any]:
    return asdict(part) if is_dataclass(part) and not isinstance(part, type) else {}


def _listed(settings: dict[str, Any]) -> str:
    listed = ", ".join(f"{key}={value}" for key, value in settings.items() if value is not None)
    return listed and f" ({listed})"
