"""Python and the phone give the same verdicts and errors, word for word, on generated situations."""

import random
import re

import pytest

from tests.support.random_situations import BOOK, settings, situation
from tests.support.rulings import BY_ID, CASES, ask_phone, ask_python, club_with, question_of
from tests.support.seeds import scaled
from umpire.rulebooks.loader import reference

FOR_EACH_FIELD = scaled(30)


def questions_for(ruling):
    """Fresh situations, and the cases with a field or two changed, which reach deeper into a ruling."""
    dice = random.Random(ruling.id)
    fields = ruling.describe()["fields"]
    known = [question_of(case)[1] for case in CASES if case["ruling"] == ruling.id] or [{}]
    for _ in range(FOR_EACH_FIELD * max(len(fields), len(known) // 4)):
        yield ruling.id, situation(dice, fields), settings(dice)
        yield ruling.id, {**dice.choice(known), **situation(dice, dice.sample(fields, 1))}, settings(dice)
    for _ in range(FOR_EACH_FIELD // 3):
        club = settings(dice)
        yield ruling.id, dice.choice(known), {**club, **dice.choice([{}, settings(dice)])}, club_with(club)


@pytest.fixture(scope="module")
def answered():
    questions = [question for ruling in BY_ID.values() for question in questions_for(ruling)]
    return [(question, ask_python(*question)) for question in questions]


def test_the_twins_agree_on_every_ruling(answered):
    for (question, answer), on_phone in zip(answered, ask_phone([question for question, _ in answered]), strict=True):
        assert on_phone == answer, question


def test_every_ruling_is_decided_often_enough_to_be_compared(answered):
    for ruling in BY_ID:
        answers = [answer for question, answer in answered if question[0] == ruling]
        assert sum("outcome" in answer for answer in answers) > len(answers) / 4, ruling


def test_every_verdict_shows_its_working_and_cites_only_the_reference(answered):
    paragraphs = {entry["rule"] for entry in reference("tmhs")["entries"]}
    assert {ruling.rule for ruling in BY_ID.values()} <= paragraphs
    for question, answer in answered:
        if "outcome" in answer:
            assert answer["working"], question
            own = {"H.1", "Our club"} if question[3:] else set()
            assert {step["rule"] for step in answer["working"]} <= paragraphs | own, question


@pytest.mark.slow
def test_every_sentence_of_the_book_is_reached(answered):
    """A sentence that never shows is either dead or on a branch where the twins go uncompared."""
    said = set()
    for answer in [answer for _, answer in answered] + [ask_python(*question_of(case)) for case in CASES]:
        said.update([answer.get("problem", ""), answer.get("call", ""), *answer.get("notes", [])])
        said.update(step["text"] for step in answer.get("working", []))
    everything = "\n".join(said)
    rows = [row for rows in BOOK["lookups"].values() for row in rows]
    templates = [*BOOK["words"].values(), *(row[key] for row in rows for key in ("text", "note", "call") if key in row)]
    longest_runs = {template: max(re.split(r"\{.*?\}", template), key=len) for template in templates}
    assert [template for template, run in longest_runs.items() if run not in everything] == []
