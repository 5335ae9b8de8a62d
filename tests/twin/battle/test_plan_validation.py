import copy
import random

from tests.support.seeds import scaled
from tests.support.stories import stories_in
from tests.support.twin import ROOT, ask_twin
from umpire.battle.objective_signs import sign_code
from umpire.battle.plan_validation import check_plan
from umpire.fields.inputs import InputError

FIELDS = [
    "id",
    "kind",
    "points",
    "sides",
    "to",
    "text",
    "from_minute",
    "until_minute",
    "at_minutes",
    "times",
    "of",
    "x",
]
VALUES = [None, "", "bridge", "loss", "men", -1, 0, 1.5, 40, True, [], ["axis"], ["axis"] * 2, ["martian"], [5, 5], {}]


def spoilt(plan, chance):
    plan = copy.deepcopy(plan)
    row = chance.choice([plan, *(row for rows in plan.values() for row in rows * 5)])
    row[chance.choice([*row, *FIELDS])] = chance.choice(VALUES)
    return plan


def checked(plan):
    try:
        return check_plan(plan, ["allied", "axis"])
    except InputError as error:
        return str(error)


def test_the_twins_take_the_same_plans_and_make_the_same_signs():
    chance, sound = random.Random(1), [story.told["plan"] for story in stories_in("plans.json")]
    plans, ids = [*sound, [], *(spoilt(chance.choice(sound), chance) for _ in range(scaled(800)))], ["bridge", "Brücke"]
    expected = {"checked": list(map(checked, plans)), "signs": [sign_code("K7QM", each) for each in ids]}
    assert ask_twin(ROOT / "tests/twin/battle/plans.ts", {"plans": plans, "ids": ids}) == expected
    assert {type(each) for each in expected["checked"][len(sound) :]} == {str, dict}
