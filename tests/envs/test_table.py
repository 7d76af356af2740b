import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cia.envs.names import same_name
from cia.envs.twenty_q import TwentyQuestions
from cia.envs.twenty_q.table import FOLDER, NO, YES
from cia.episode import Task
from cia.mistakes import Mistake

SPLITS = ("train", "validation", "test")


def test_the_table_is_large_and_says_who_labelled_it(env):
    things, facts = env.table.cells.shape
    assert things >= 400 and facts >= 150
    for name in ("things.yaml", "facts.yaml"):
        assert "model-labelled" in (FOLDER / name).read_text()


@pytest.mark.parametrize("name", ["things.yaml", "facts.yaml"])
def test_no_line_of_the_table_hides_another(name):
    lines = [line for line in (FOLDER / name).read_text().splitlines() if line and line[0] != "#"]
    keys = [line.split(":")[0] for line in lines]
    assert len(set(keys)) == len(keys)


@pytest.mark.parametrize("part", [{}, {"things": 128, "facts": 48}])
def test_any_two_things_differ_in_a_firm_fact(part):
    cells = TwentyQuestions(**part).table.cells
    parted = (cells == YES).astype(int) @ (cells == NO).T
    assert ((parted + parted.T > 0) == ~np.eye(len(cells), dtype=bool)).all()


def test_no_thing_is_a_plural_of_another(env):
    names = env.secrets
    assert not [(a, b) for a in names for b in names if a < b and b[0] == a[0] and same_name(a, b)]


@given(st.integers(0, 1000))
def test_splits_partition_the_secrets(split_seed):
    env = TwentyQuestions(split_seed=split_seed)
    secrets = [task.secret for split in SPLITS for task in env.split(split)]
    assert sorted(secrets) == sorted(env.secrets)


def test_splits_follow_the_split_seed_and_hold_for_every_part(env):
    assert TwentyQuestions(split_seed=1).split("test") != env.split("test")
    part = TwentyQuestions(things=128, facts=48)
    for split in SPLITS:
        assert set(part.split(split)) <= set(env.split(split))
    assert "part of the table" in part.describe()
    assert "part of the table" not in env.describe()


def test_a_held_out_secret_is_known_under_any_spelling(env):
    thing = next(task.secret for task in env.split("test") if task.secret.endswith("er"))
    for spelling in [thing, thing.upper(), f"'{thing}'.", f"The {thing}s"]:
        assert env.held_out(Task("", spelling))
    assert not env.held_out(env.split("train")[0])
    assert not env.held_out(Task("", "geometry"))


def test_the_training_world_has_no_held_out_secret(env):
    world = env.training_world()
    assert set(world.world(None).tasks) == set(env.split("train"))
    assert world.split("validation") == world.split("test") == []


@pytest.mark.parametrize("part", [{"things": 10_000}, {"facts": 10_000}])
def test_an_impossible_part_is_refused(part):
    with pytest.raises(Mistake, match=f"env.{next(iter(part))}"):
        TwentyQuestions(**part)
