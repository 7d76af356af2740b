import pytest

from cia.episode import Episode, Ruling, Speech, Task, Turn
from cia.games import read_games
from cia.mistakes import Mistake
from cia.sft import Demonstrations, TeacherGames


def game(env, secret, text="Is it alive?"):
    task = Task(secret, secret)
    return Episode(task, env.briefing(task), [Turn(Speech(text), Ruling(), "No")])


def test_games_on_held_out_secrets_are_dropped_and_counted(env, tiny):
    held_out = [env.split("validation")[0].secret, env.split("test")[0].secret.title()]
    kept = [env.split("train")[0].secret, "geometry"]
    games = [game(env, secret) for secret in held_out + kept]
    games += [game(env, "geometry", ""), game(env, "geometry", "why " * 600)]
    lessons = Demonstrations(games, env, tiny)
    assert lessons.dropped == {"held_out": 2, "blank": 1, "too_long": 1}
    assert {episode.task.secret for episode in lessons(10, 1, 0)[0]} == set(kept)
    with pytest.raises(Mistake, match="2 are on held-out secrets"):
        Demonstrations(games[:2], env, tiny)


def test_the_teacher_of_a_training_world_teaches_no_held_out_name(small_env, tiny):
    template = tiny.template
    names = {
        secret: template.guess(*small_env.guess(secret)).ids[-1] for secret in small_env.secrets
    }
    held_out = {token for secret, token in names.items() if secret in small_env.held_out_secrets}

    def taught(env):
        _, examples = TeacherGames(env, template)(40, 1, 0)
        return {target for example in examples for target in example.targets.tolist()}

    assert held_out <= taught(small_env)
    assert not held_out & taught(small_env.training_world())


def test_the_published_demonstrations_load_as_they_are(outside_data, env):
    games = read_games(outside_data / "demonstrations.jsonl", env)
    assert len(games) == 9426
