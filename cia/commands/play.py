"""`cia play`"""

import secrets
from contextlib import suppress

from cia.commands.engines import engines
from cia.commands.eval import job_policy
from cia.commands.user import Chats
from cia.config.job import Job
from cia.envs.game import Game
from cia.episode import Episode, Task
from cia.mistakes import Mistake, NoReply
from cia.play import DealtSecret, PersonAsAgent, TopGuesses, UnspokenSecret
from cia.rollout import Rollout, together
from cia.runs.display import Display, Left
from cia.runs.results import game_table
from cia.scorers.beliefs import ExactBelief
from cia.search.base import Search
from cia.seeds import stream
from cia.tasks.files import some

_LISTED = 150  # secrets, at most


def as_user(job: Job) -> None:
    env, display, (seed, task) = job.env, Display(), _dealt(job)
    with engines(job, display) as started, Chats(job, started) as chats, suppress(Left):
        policy, search = job_policy(job, started, chats), _search(job)
        game = _seat(job, task, display)
        episode = Episode(task, env.briefing(task))
        rollout = Rollout(env, policy, search=search, onlooker=TopGuesses(env, display))
        with policy.join(episode.briefing, stream(seed, "agent"), task.setting) as player:
            try:
                together([rollout.talk(episode, game, player)])
            except NoReply as error:
                raise Mistake(f"The agent gave no reply: {error}") from None
        episode.scores = env.scores(task, game.moves)
        display.console.print()
        display.fact("Result", _result(episode, "The agent"))


def as_agent(job: Job) -> None:
    env, display, (seed, task) = job.env, Display(), _dealt(job)
    display.fact("Task", f"{env.title}, in {env.turn_limit} turns. Ctrl-D leaves.")
    with engines(job, display) as started, Chats(job, started) as chats:
        user = chats.user()
        belief = None if user or env.lenient else ExactBelief(distribution=False)
        try:
            (episode,) = together(
                [Rollout(env, PersonAsAgent(display), belief, user).play(task, (seed,))]
            )
        except Left:
            display.fact("Secret", task.secret)
            return
    if episode.error:
        raise Mistake(f"The user gave no reply: {episode.error}")
    display.show(game_table(episode, "Your game"))
    display.fact("Result", _result(episode, "You"))


def _dealt(job: Job) -> tuple[int, Task]:
    """Each game is a new one, unless a seed is given."""
    seed = job.seed if "seed" in job.typed else secrets.randbits(32)
    tasks = job.env.split(job.eval.split) or job.env.all_tasks
    return seed, tasks[int(stream(seed, "task").integers(len(tasks)))]


def _search(job: Job) -> Search | None:
    if job.search.name == "none":
        return None
    from cia.commands.scorers import searcher  # which needs torch

    return searcher(job, job.scoring.fitted)


def _seat(job: Job, task: Task, display: Display) -> Game:
    env = job.env
    if env.YES_NO:
        names = sorted(env.candidates(task.setting))
        listed = ", ".join(names) if len(names) <= _LISTED else some(names)
        display.fact("You", f"Think of a thing, and keep it to yourself. The agent knows {listed}.")
        return UnspokenSecret(env, Task("", "", task.setting), display)
    display.fact("You", "Play this user. Enter gives the reply in brackets, and Ctrl-D leaves.")
    known = {"scenario": env.scenario(task.setting), "secret": task.secret}
    for line in env.texts.render("user", **known, dossier=env.dossier(task)).splitlines():
        display.fact("", line)
    return DealtSecret(env, task, display)


def _result(episode: Episode, who: str) -> str:
    turns = f"{len(episode.turns)} turn{'s' * (len(episode.turns) != 1)}"
    if scores := ", ".join(f"{name} {score:.0%}" for name, score in episode.scores.items()):
        return f"{who} scored {scores}, in {turns}."
    return f"{who} {'won' if episode.won else 'did not win'} in {turns}."
