"""The shared cases, in both twins."""

import pytest

from tests.support.rulings import CASES, ask_phone, ask_python, question_of


@pytest.fixture(scope="module")
def phone_answers():
    return ask_phone([question_of(case) for case in CASES])


@pytest.mark.parametrize("place", range(len(CASES)), ids=[case["name"] for case in CASES])
def test_both_twins_give_the_answer_worked_from_the_book(place, phone_answers):
    case = CASES[place]
    answer = ask_python(*question_of(case))
    if case.get("error"):
        assert answer["field"] == case.get("field", answer["field"])
        assert answer["field"]
    else:
        assert answer.get("outcome") == case["outcome"], answer
        assert case.get("figures", {}).items() <= answer["figures"].items()
    assert phone_answers[place] == answer
