import json

import pytest

from cia.envs.murder_mystery import WrittenMysteries
from cia.envs.tech_support import ServiceCases
from cia.envs.twenty_q import TwentyQuestions
from cia.episode import Ruling
from cia.mistakes import Mistake
from cia.policies import ScriptedPolicy
from cia.rollout import Rollout
from tests.talk import find, replies, ruling

ODD = ["null", "NA", "007", "São Paulo", "C++", "C", "Mr. Bean", "Guess Who?", "${x}", "The Who"]
CASES = "complaint,secret,details,fix\n" + "".join(
    f'"It is slow, {n}",fault {n % 5},since Monday,\n' for n in range(10)
)


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return str(tmp_path / name)

    return write


def secrets(env):
    return [{task.secret for task in env.split(name)} for name in ("train", "validation", "test")]


def test_odd_secrets_stay_as_typed_and_can_be_won(write):
    rows = [{"secret": s} | {f"bit {b}": at >> b & 1 for b in range(4)} for at, s in enumerate(ODD)]
    env = TwentyQuestions(tasks=write("t.jsonl", "\n".join(map(json.dumps, rows))), max_turns=5)
    assert env.secrets == ODD == TwentyQuestions(tasks=write("t.txt", "\n".join(ODD))).secrets
    groups = Rollout(env, ScriptedPolicy(env, "oracle"))(env.all_tasks, 2, (0,))
    assert all(episode.won for group in groups for episode in group)


def test_a_table_answers_its_own_questions_and_blanks_are_unknown(write):
    env = TwentyQuestions(
        tasks=write("t.csv", "secret,Is it alive?,1. wheels\nowl,TRUE,\ncar,0,y\n")
    )
    said = ["Is the secret word a living thing?", "1. wheels", "Is it not alive?", "Can it fly?"]
    assert replies(env, find(env, secret="owl"), *said) == ["Yes", env.UNKNOWN, "No", env.UNKNOWN]


def test_columns_that_are_no_questions_are_reported_and_left_out(write):
    table = "id,secret,alive,Remarks\n1,owl,y,\n2,car,n,checked\n3,ox,y,\n"
    env = TwentyQuestions(tasks=write("t.csv", table))
    assert env.table.questions == ["alive"] and env.notes[0].endswith(": id, Remarks.")
    with pytest.raises(Mistake, match="'yse' is not yes or no"):
        TwentyQuestions(tasks=write("t.csv", table.replace("ox,y", "ox,yse")))


def test_a_word_list_borrows_the_packaged_answers_and_invents_none(write):
    env = TwentyQuestions(tasks=write("t.txt", "Dogs\nanimal\ncontraption\ncar\n"))
    assert env.unknown_to_facts() == ["animal", "contraption"]
    said = ["Is it an animal?", "Is it a contraption?", "Is it a car?"]
    assert replies(env, find(env, secret="Dogs"), *said) == ["Yes", env.UNKNOWN, "No"]
    assert replies(env, find(env, secret="animal"), *said) == [env.WON, env.UNKNOWN, env.UNKNOWN]


def test_a_secret_in_two_splits_is_reported_and_kept_out_of_training(write):
    env = TwentyQuestions(
        tasks=write("a.txt", "cat\nDog\nowl\nfox\ncat\n"),
        validation=write("b.txt", "dog\nbee\n"),
        test=write("c.txt", "owl\nbee\n"),
    )
    assert secrets(env) == [{"cat", "fox"}, {"Dog"}, {"owl", "bee"}]
    assert env.notes == ["In two splits, and so kept out of training: 3 secrets (Dog, owl, bee)."]


def test_a_plural_or_an_accent_does_not_make_a_secret_held_out(write):
    env = TwentyQuestions(tasks=write("a.txt", "bees\ncafe\nowl"), test=write("b.txt", "bee\ncafé"))
    assert secrets(env) == [{"owl"}, set(), {"bee", "café"}]


def test_a_split_with_no_file_is_drawn(write, tmp_path):
    write("train.txt", "\n".join(f"word{n}" for n in range(10)))
    write("Test.txt", "other")
    assert list(map(len, secrets(TwentyQuestions(tasks=str(tmp_path))))) == [8, 2, 1]


def test_a_split_column_is_followed(write):
    env = TwentyQuestions(tasks=write("t.csv", "secret,split\na,Train\nb,dev\nc,test\nd,train\n"))
    assert secrets(env) == [{"a", "d"}, {"b"}, {"c"}]


def test_rows_that_contradict_each_other_are_refused(write):
    with pytest.raises(Mistake, match=r"line 4: owl came earlier .*Is it big"):
        TwentyQuestions(tasks=write("t.csv", "secret,Is it big?\nowl,no\nOwl,\nOWL,yes\n"))


def test_a_companys_cases_are_all_trained_on_unless_it_asks(write):
    env = ServiceCases(tasks=write("cases.csv", CASES))
    assert env.split("train") == env.split("validation") and len(env.split("train")) == 10
    assert not env.held_out_secrets and not env.holds_out and "trains on all 10" in env.notes[0]

    train, validation, test = secrets(ServiceCases(tasks=write("cases.csv", CASES), hold_out=True))
    assert len(train | validation | test) == len(train) + len(validation) + len(test) == 5


def test_a_warm_start_never_reads_a_held_out_written_case(write):
    env = ServiceCases(tasks=write("cases.csv", CASES), hold_out=True)
    assert set(env.pretraining_world().all_tasks) == set(env.split("train"))


def test_the_culprit_is_found_in_a_written_mystery(write):
    stories = {
        "Dr. Ann Roe": "A man is dead. The hidden culprit is Dr. Ann Roe, a vet, who hated him.",
        "Bo Li": "A man is dead. The killer is a smuggler, Bo Li, who owed him.",
        "Cy": "A man is dead. In truth Cy is the murderer, and had a key.",
    }
    published = {"train": [{"agent": "Solve it.", "env": story} for story in stories.values()]}
    env = WrittenMysteries(tasks=write("m.json", json.dumps(published)))
    assert {task.secret: task.traits for task in env.all_tasks} == stories


def test_trying_names_does_not_solve_a_written_mystery(write):
    env = WrittenMysteries(
        tasks=write("m.csv", "briefing,secret,details\nSolve it.,Ann Roe,She did.")
    )
    (task,) = env.all_tasks
    assert ruling(env, task, "Is it Ann Roe?") == ruling(env, task, "Ann Roe") == Ruling()
    assert not env.leaks(task, "", "The prints suggest that the murderer was tall.")
    assert env.leaks(task, "", "Dr. Roe killed the baron.")
