from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.unit.rules.tabletop.random_situations import decide
from umpire.fields.inputs import InputError
from umpire.rules.tabletop.dice import D6, at_least
from umpire.rules.tabletop.odds import EveryThrow, sum_of

RIFLES = {"weapon": "rifle", "count": 3, "range_in": 10}
SHELL = {"observer_sees": True, "link": True}


@pytest.mark.parametrize(
    ("name", "situation", "dice", "message"),
    [
        ("jerusalem/small-arms", RIFLES, [4, 4], "too few faces: die 3 is wanted, the D6 for hits (3 of 3)"),
        ("jerusalem/small-arms", RIFLES, [], "too few faces: die 1 is wanted, the D6 for hits (1 of 3)"),
        ("jerusalem/small-arms", RIFLES, [4, 7, 4], "die 2 is the D6 for hits (2 of 3), which shows 1 to 6, never 7"),
        ("jerusalem/artillery-indirect", SHELL, [12], "die 2 is wanted, the D10 for the scatter"),
        ("jerusalem/artillery-indirect", SHELL, [12, 0], "the D10 for the scatter, which shows 1 to 10, never 0"),
        ("jerusalem/cut-wire", {}, [6], "die 1 is the average die for the wire, which shows 2 to 5, never 6"),
        (
            "blitzkrieg/stuka",
            {"target": "afv"},
            [1, 6],
            "2 given, but the last one wanted is die 1, the D6 for finding",
        ),
        ("jerusalem/obstacle", {}, [True], "dice.0: must be a number"),
    ],
)
def test_wrong_faces_get_an_error_that_says_which_die_is_wanted(name, situation, dice, message):
    with pytest.raises(InputError) as raised:
        decide(name, {**situation, "dice": dice})
    assert message in str(raised.value)


def test_a_shot_out_of_range_is_refused_even_if_its_dice_were_thrown():
    verdict = decide("jerusalem/at-hit", {"range_in": 61, "dice": [6, 6]})
    assert (verdict.outcome, verdict.dice, verdict.odds) == ("refused", (), {"refused": "1"})


@pytest.mark.parametrize(
    ("name", "situation", "outcome"),
    [
        ("commissars/shooting", {"strength": 6, "cover": "trench", "dice": [6, 6]}, "no_effect"),
        ("ww2-playsheet/officer-reaction", {"leader": "average", "dice": [1]}, "obeys"),
    ],
)
def test_a_result_that_needs_no_die_stands_even_if_dice_were_thrown(name, situation, outcome):
    verdict = decide(name, situation)
    assert (verdict.outcome, verdict.dice, verdict.odds) == (outcome, (), {outcome: "1"})


def test_sixty_dice_are_weighed_in_sixty_one_branches():
    dice, runs = EveryThrow(), []
    odds = dice.odds(lambda: runs.append(1) or dice.pool(60, at_least(5, "hits"), at_least(4, "wounds")))
    assert len(runs) == 61
    assert odds[60] == Fraction(1, 6**60)


@pytest.mark.parametrize("worths", [D6.faces, (2, 3, 3, 4, 4, 5), (-1, -1, 0, 1), (0, 0, 4, 8), (3, 3)])
@pytest.mark.parametrize("count", range(5))
def test_a_sum_has_as_many_ways_as_counting_them_finds(worths, count):
    ways = {total: ways for total, ways in sum_of(count, Counter(worths)).items() if ways}
    assert ways == Counter(map(sum, product(worths, repeat=count)))


def test_a_fair_average_die_shows_three_twice_as_often_as_two():
    faces = [decide("jerusalem/cut-wire", {}, roll=lambda _, pick=pick: pick).outcome for pick in range(6)]
    assert faces == ["2", "3", "3", "4", "4", "5"]


def test_the_working_shows_the_dice_where_they_were_thrown():
    verdict = decide("blitzkrieg/stuka", {"target": "afv", "aa_weapons": 1, "dice": [3, 5, 6]})
    assert [step.text for step in verdict.working] == [
        "D6 for finding the target, needing 3 to 6: 3; made.",
        "The defenders fire back, and any 6 brings it down.",
        "D6 for anti-aircraft fire: 5.",
        "The chart reads: 1 to 4, no effect; 5, damaged; 6, destroyed.",
        "D6 for the bomb: 6.",
    ]
    assert {step.rule for step in verdict.working} == {"Air Support"}


def test_smoke_is_marked_where_it_lands_and_after_each_drift():
    verdict = decide("jerusalem/smoke", {"wind": 3, "dice": [12, 7, 2, 3, 5]})
    marks = [(mark.shape, mark.bearing_deg, mark.distance_in) for mark in verdict.marks]
    assert marks == [("zone", 0, 7), ("drift", 90, 2), ("drift", 90, 3), ("drift", 90, 5)]
