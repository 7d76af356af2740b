"""`cia score`"""

import json
from pathlib import Path

from cia.commands.engines import engines
from cia.commands.user import Chats
from cia.config.job import Job
from cia.config.overrides import key_of, quoted
from cia.engines.base import Sampling
from cia.episode import Episode
from cia.games import read_data
from cia.mistakes import Mistake
from cia.policies import ModelPolicy
from cia.rewards.process import Critic
from cia.rollout import check_errors, scored, together
from cia.runs.checkpoints import Checkpoints
from cia.runs.display import Display
from cia.runs.fitted import is_fitted
from cia.runs.folder import owner_of
from cia.score import score
from cia.scorers.beliefs import ExactBelief, OwnBelief


def believer(games: Path, overrides: list[str]) -> list[str]:
    """Beliefs that a run's games lack are its own policy's, unless another model is named."""
    run = owner_of(games)
    named = {"policy", "model", "model.name", "experiment"} & set(map(key_of, overrides))
    plays = run and Checkpoints(run / "checkpoints").latest and not is_fitted(run)
    return [quoted("policy", run)] if plays and not named else []


def main(file: Path, job: Job) -> list[str]:
    """A JSON line for each game. No model is started for what the file already holds."""
    games, scoring = read_data(file, job.env), job.scoring
    played = [game for game in games if not game.error]
    asked = {n for n, term in scoring.terms.items() if isinstance(term, Critic)} | {*scoring.fitted}
    for name in scoring.terms.keys() - asked:
        if any(name not in game.marks for game in played):
            remedy = (
                "Name a model with reward.term.model"
                if name in scoring.unfitted
                else ("It learns during training, so only that run's steps have them")
            )
            raise Mistake(f"{file} lacks the marks of {name}. {remedy}.")
    anothers = "belief.model" in job.typed or job.choices["belief"] == "exact"
    lacking = [g for g in played if g.beliefs is None or job.reward.needs_distribution or anothers]
    if isinstance(belief := job.belief, ExactBelief):
        traces = together(belief.replay(job.env, game) for game in lacking)
        for game, trace in zip(lacking, traces, strict=True):
            game.beliefs = trace
    elif lacking and job.names_no_model and not (scoring.user_model and scoring.user_model.model):
        raise Mistake(
            f"{file} has the belief in the secret alone, and this reward reads those in all the "
            "candidates. Say whose: policy=RUN, model=NAME, belief.model=NAME or belief=exact."
        )
    if asked or (lacking and not isinstance(belief, ExactBelief)):
        _ask_models(job, played, lacking)
    return list(map(json.dumps, score(games, job.reward)))


def _ask_models(job: Job, games: list[Episode], lacking: list[Episode]) -> None:
    from cia.commands.scorers import markers, user_models

    display = Display.for_status()
    with engines(job, display) as started, Chats(job, started) as chats:
        if lacking and isinstance(belief := job.belief, OwnBelief):
            display.note(f"Computing beliefs with {job.model.name or job.choices['model']}")
            policy = ModelPolicy(started.policy(), Sampling(max_tokens=1))
            traces = together(belief.replay(policy, job.env, game) for game in lacking)
            for game, trace in zip(lacking, traces, strict=True):
                game.beliefs = trace
        elif lacking:
            scored(lacking, user_models(job, chats, display))
        check_errors(scored(games, markers(job, chats, job.scoring.fitted)))
