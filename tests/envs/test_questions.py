from collections import defaultdict

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cia.envs.twenty_q.questions import Questions
from cia.envs.twenty_q.table import BLANK, NO, YES, Table, packaged_facts, packaged_table
from cia.envs.twenty_q.wording import clause_predicate, predicate

TABLE = packaged_table()
QUESTIONS = Questions(TABLE)
FACTS = list(packaged_facts().values())
WORDINGS = [(fact, wording) for fact in FACTS for wording in fact.wordings]


def column(question):
    return TABLE.cells[:, TABLE.questions.index(question)]


def flipped(cells):
    return np.array([YES, NO, BLANK])[cells]


def reply(question, thing):
    return QUESTIONS.look_up(question)[1][TABLE.things.index(thing)]


def asking(wording, word=""):
    """A wording of facts.yaml as a question, with `word` before its predicate."""
    start, _, rest = wording.partition(" ")
    return {
        "does": f"Does it {word} {rest}?",
        "can": f"Can it {word} {rest}?",
        "has": f"Does it {word} have {rest}?",
    }.get(start, f"Is it {word} {'something ' * (start == 'you')}{wording}?")


def own_table(*headers):
    """Each header is true of one thing, so an answer tells which column gave it."""
    cells = np.eye(len(headers), dtype=np.int8)
    return Questions(Table([f"thing {at}" for at in range(len(headers))], list(headers), cells))


def test_every_question_gives_its_column_under_a_key_of_its_own():
    answers = [QUESTIONS.look_up(question.upper().rstrip("?")) for question in TABLE.questions]
    assert len({key for key, _ in answers}) == len(TABLE.questions)
    assert (np.stack([cells for _, cells in answers], axis=1) == TABLE.cells).all()


def test_no_wording_belongs_to_two_facts():
    owners = defaultdict(set)
    for fact in FACTS:
        owners[predicate(fact.question)].add((fact.question, "same"))
        for wording in fact.wordings:
            owners[clause_predicate(wording)].add((fact.question, "same"))
        for wording in fact.opposites:
            owners[clause_predicate(wording)].add((fact.question, "opposite"))
    assert None not in owners
    assert not {asked: facts for asked, facts in owners.items() if len(facts) > 1}


def test_every_wording_gives_its_fact_and_every_opposite_the_reverse():
    for fact, wording in WORDINGS:
        assert QUESTIONS.look_up(asking(wording))[0] == QUESTIONS.look_up(fact.question)[0], wording
    for fact in FACTS:
        for opposite in fact.opposites:
            assert (QUESTIONS.look_up(asking(opposite))[1] == flipped(column(fact.question))).all()


@given(
    st.lists(st.sampled_from(WORDINGS), min_size=10, max_size=10),
    st.sampled_from(["not", "non", "never", "rarely", "hardly", "no longer", "usually not"]),
)
def test_no_negation_gets_the_plain_answer(wordings, word):
    for fact, wording in wordings:
        if answer := QUESTIONS.look_up(asking(wording, word)):
            assert answer[0] != QUESTIONS.look_up(fact.question)[0]
            assert (answer[1] == flipped(column(fact.question))).all()


@given(st.text())
def test_any_text_is_answered_for_every_thing_or_not_at_all(text):
    for question in (text, f"Is it {text}?", f"Is it red or {text}?"):
        answer = QUESTIONS.look_up(question)
        assert answer is None or answer[1].shape == (len(TABLE.things),)


@pytest.mark.parametrize(
    ("wording", "question"),
    [
        ("Is the secret word a living thing?", "Is it alive?"),
        ("**is it alive**", "Is it alive?"),
        ("Is the thing you’re thinking of an animal?", "Is it an animal?"),
        ("Are they animals?", "Is it an animal?"),
        ("Is the object typically found indoors?", "Is it usually found indoors?"),
        ("Is it something you can eat?", "Can it be eaten?"),
        ("Do people eat it?", "Can it be eaten?"),
        ("IS IT MANMADE?", "Is it man-made?"),
        ("Is it a type of furniture?", "Is it a piece of furniture?"),
        ("Is it something that flies?", "Can it fly?"),
        ("Would you find it in the kitchen?", "Is it found in a kitchen?"),
        ("Do you use it to cut?", "Is it used for cutting?"),
        ("Is it larger than an average human?", "Is it bigger than a person?"),
        ("Is it grey in colour?", "Is it gray?"),
        ("Is it orange?", "Is it orange in color?"),
        ("Is it glass?", "Is it made of glass?"),
        ("Is it light?", "Is it lightweight?"),
    ],
)
def test_a_rewording_asks_the_same(wording, question):
    assert QUESTIONS.look_up(wording)[0] == QUESTIONS.look_up(question)[0]


@pytest.mark.parametrize(
    ("opposite", "question"),
    [
        ("Is it not alive?", "Is it alive?"),
        ("Is it a non-living thing?", "Is it alive?"),
        ("Is it inanimate?", "Is it alive?"),
        ("Is it smaller than a car?", "Is it bigger than a car?"),
        ("Is it inedible?", "Can it be eaten?"),
        ("Is it something you can't eat?", "Can it be eaten?"),
        ("Is it unable to fly?", "Can it fly?"),
        ("Does it lack wheels?", "Does it have wheels?"),
        ("Does it have no legs?", "Does it have legs?"),
    ],
)
def test_an_opposite_gets_the_reverse(opposite, question):
    key, cells = QUESTIONS.look_up(opposite)
    assert key != QUESTIONS.look_up(question)[0]
    assert (cells == flipped(column(question))).all()


@pytest.mark.parametrize(
    "text",
    [
        "Isn't it alive?",
        "Was it ever alive?",
        "Is it rarely found indoors?",
        "Is it found only indoors?",
        "Is it an orange?",
        "Is it oranges?",
        "Is it a glass?",
        "Is it glasses?",
        "Is it a light?",
        "Is it a soft drink?",
        "Does it eat fish?",
        "Is it made of animals' dreams?",
        "Is it not red or green?",
        "Is it red or wistful?",
        "Is it bigger or smaller than a car?",
        "alive",
        "",
    ],
)
def test_what_asks_something_else_is_not_understood(text):
    assert QUESTIONS.look_up(text) is None


def test_and_and_or_follow_three_valued_logic():
    values = [NO, BLANK, YES]  # in this order, "and" is the lesser and "or" the greater
    pairs = [(one, other) for one in values for other in values]
    headers = ["Is it made of wood?", "Is it made of metal?"]
    questions = Questions(Table(list(map(str, pairs)), headers, np.array(pairs, dtype=np.int8)))
    for joint, pick in (("and", min), ("or", max)):
        key, cells = questions.look_up(f"Is it made of wood {joint} metal?")
        assert cells.tolist() == [pick(pair, key=values.index) for pair in pairs]
        assert key == questions.look_up(f"Is it metallic {joint} wooden?")[0]


def test_only_a_living_thing_lives_somewhere():
    assert reply("Is it found in water?", "ship") == YES
    assert reply("Does it live in water?", "ship") == NO
    assert reply("Does it live in water?", "shark") == YES


def test_a_comparison_is_blank_when_it_is_close():
    things = ["mouse", "car", "ship"]
    assert [reply("Is it bigger than a car?", thing) for thing in things] == [NO, BLANK, YES]
    assert [reply("Is it lighter than a car?", thing) for thing in things] == [YES, BLANK, NO]


def test_a_part_knows_only_the_facts_that_it_keeps():
    part = TABLE.part(128, 48)
    questions = Questions(part)
    for fact, wording in WORDINGS:
        answer = questions.look_up(asking(wording))
        if fact.question in part.questions:
            assert (answer[1] == part.cells[:, part.questions.index(fact.question)]).all()
        elif " or " not in wording:
            assert answer is None, wording


def test_headers_that_nearly_agree_keep_their_own_columns():
    headers = [
        *("Is it hot?", "Is it usually hot?", "is it hot", "Is it not hot?"),
        *("Is it orange?", "Is it an orange?", "Is it C?", "Is it C++?", "alive", "Is it living?"),
    ]
    questions = own_table(*headers)
    answers = [questions.look_up(header) for header in headers]
    assert [cells.argmax() for _, cells in answers] == list(range(len(headers)))
    assert len({key for key, _ in answers}) == len(headers)
    assert questions.look_up("Is it typically hot?") is None


@pytest.mark.parametrize(
    ("header", "wording"),
    [
        ("Is it alive?", "Is the secret word a living thing?"),
        ("alive", "Is it animate?"),
        ("has_wheels", "Is it wheeled?"),
        ("wheels", "Does it have wheels?"),
        ("Does it have a mane", "Is it something that usually has a mane?"),
        ("is_a_marsupial", "Is it a kind of marsupial?"),
        ("marsupial", "Is it a marsupial?"),
        ("barks", "Does it bark?"),
        ("Is it inanimate?", "Is it not alive?"),
    ],
)
def test_a_header_of_ones_own_is_known_in_other_words(header, wording):
    questions = own_table("Is it blue?", header)
    assert questions.look_up(wording)[0] == questions.look_up(header)[0]


@pytest.mark.parametrize(
    ("header", "text"),
    [
        ("Is it > 5 kg?", "Is it < 5 kg?"),
        ("Is it below 5 degrees?", "Is it below -5 degrees?"),
        ("orange", "Is it an orange?"),
        ("Is it an orange?", "Is it orange?"),
        ("Is it bigger than a car?", "Is it smaller than a car?"),  # the car itself is neither
    ],
)
def test_a_header_of_ones_own_answers_no_other_question(header, text):
    assert own_table(header).look_up(text) is None
