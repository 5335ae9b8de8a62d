from itertools import product

from tests.support.twin import ROOT, ask_twin
from umpire.battle.plan_validation import check_plan
from umpire.rulebooks.starting_plans import STARTING_PLANS, fit_starting_plan

TWO = {"a": "Reds {second} $&", "b": "Blues"}


def test_the_twins_fit_every_starting_plan_alike_and_it_passes_the_checks():
    choices = product(STARTING_PLANS, (TWO, {**TWO, "c": "Greens", "d": "Greys"}), (None, 1, 45, 200, 1900, 10**7))
    cases = [(plan, sides, "b", "a", length) for plan, sides, length in choices]
    expected = [check_plan(fit_starting_plan(*case), case[1]) for case in cases]
    assert ask_twin(ROOT / "tests/twin/battle/starting-plans.ts", cases) == expected
