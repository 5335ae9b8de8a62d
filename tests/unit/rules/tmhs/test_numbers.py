"""No number of the book can move by one without some case noticing, so each takes effect and has the right value."""

from dataclasses import replace

from tests.support.rulings import BY_ID, CASES, no_dice, question_of
from umpire.fields.inputs import InputError
from umpire.rulebooks.loader import load

BY_THE_CLOCK_STORIES = {
    *("dead_minutes", "vehicle_dead_minutes", "treatment_minutes"),
    *("artillery_missions", "air_missions", "support_delay_seconds", "return_group"),
}
BY_THE_WORDING_TESTS = {"aim_off_yd", "smoke_blind_yd", "autocannon_to_mm", "light_to_mm", "medium_to_mm"}


class WatchedNumbers(dict):
    def __init__(self, numbers):
        super().__init__(numbers)
        self.read = set()

    def __getitem__(self, name):
        self.read.add(name)
        return super().__getitem__(name)


def answer(case, **moved):
    """What the case checks, and the book's numbers that it rests on."""
    ruling, situation, settings = question_of(case)
    book = load("tmhs", settings)
    numbers = WatchedNumbers({**book.numbers, **moved})
    try:
        verdict = BY_ID[ruling].decide(replace(book, numbers=numbers), situation, no_dice)
    except InputError:
        return None, numbers.read - settings.keys()
    return (
        verdict.outcome,
        [verdict.figures.get(name) for name in case.get("figures", ())],
    ), numbers.read - settings.keys()


def test_some_case_notices_each_number_moving_by_one():
    answers = [(case, *answer(case)) for case in CASES]
    unnoticed = {
        name
        for name, value in load("tmhs").numbers.items()
        if type(value) in (int, float)
        for moved in (value - 1, value + 1)
        if moved > 0 and all(answer(case, **{name: moved})[0] == usual for case, usual, read in answers if name in read)
    }
    assert unnoticed == BY_THE_CLOCK_STORIES | BY_THE_WORDING_TESTS
