"""What a verdict says, beyond the outcome and figures that the cases check."""

import pytest

from tests.support.rulings import BY_ID, CASES, ask_python
from umpire.rulebooks.formulas import compile_formula
from umpire.rulebooks.loader import describe_overrides, load


def assault(attackers, defenders, settings=None, **more):
    situation = {"attackers": {"weapons": attackers}, "defenders": {"weapons": defenders, **more}}
    return ask_python("close-assault", situation, settings)


def test_a_plain_assault_has_a_sentence_to_shout_and_no_notes():
    verdict = assault({"bolt_action": 12, "other_automatic": 5}, {"bolt_action": 4, "belt_fed": 1}, in_cover=4)
    assert verdict["call"] == "Attack wins, 54 to 18. Attackers lose 6, defenders 5. Defenders fall back 50 yards."
    assert {"rule": "I.5.6", "text": "4 of 5 defenders are in hard cover, so the attack needs 3:1."} in verdict[
        "working"
    ]
    assert verdict["notes"] == []


def test_a_ratio_just_short_of_three_never_reads_as_three():
    verdict = assault({"pistol": 2999}, {"pistol": 1000}, in_cover=1000)
    assert "The ratio is 2.99:1, short of 3:1." in [step["text"] for step in verdict["working"]]


def test_the_printed_example_is_noted_only_where_it_differs():
    (note,) = assault({"pistol": 41}, {"pistol": 12})["notes"]
    assert "By the example the defenders would lose 10" in note
    assert assault({"pistol": 46}, {"pistol": 12})["notes"] == []


def test_a_scenarios_change_is_noted_only_where_it_is_used():
    changes = {"points_semi_automatic": 4, "points_flamethrower": 30, "dead_minutes": 5}
    assert assault({"semi_automatic": 5}, {"bolt_action": 5}, changes)["notes"] == [
        "This scenario changes I.5.5. Points for a semi-automatic rifle: 4 (usually 3)."
    ]


@pytest.mark.parametrize(("yards", "aim_off"), [(19.9, True), (20, False), (21, False)])
def test_a_man_closer_than_twenty_yards_is_not_aimed_at(yards, aim_off):
    assert ("aim off" in ask_python("weapon-range", {"weapon": "rifle", "range_yd": yards})["call"]) == aim_off


def test_a_bore_between_two_bands_is_flagged():
    flagged = [bore for bore in range(20, 130) if ask_python("blast", {"bore_mm": bore})["notes"]]
    assert flagged == [*range(31, 37), *range(61, 70), *range(91, 100)]


def test_a_marginal_cell_shows_both_figures_and_says_whose_chart_it_is():
    shot = {"gun": "us_75mm_m3", "vehicle": "pz4", "facing": "front", "range_yd": 100}
    verdict = ask_python("vehicle-kill", shot)
    assert any("79 mm of penetration meets 81 mm of armour" in step["text"] for step in verdict["working"])
    assert "Umpire's starter chart" in verdict["notes"][0]


def test_a_check_names_every_blocker_at_once():
    verdict = ask_python("bridge-burning", {"gallons": 0.5, "not_wooden": True})
    assert verdict["call"] == "It stands. Only a wooden bridge burns. It takes 1 gallon of water."


def test_every_ruling_has_cases_and_every_look_up_ends_in_a_verdict():
    assert {case["ruling"] for case in CASES} == set(BY_ID)
    for id, rows in load("tmhs").lookups.items():
        assert id in BY_ID
        assert "outcome" in rows[-1]
        assert "when" not in rows[-1]


def test_a_referee_is_offered_only_outcomes_that_the_ruling_has():
    offered = {(id, outcome) for id in BY_ID for outcome, _ in describe_overrides("tmhs", id)["outcomes"]}
    assert ("close-assault", "defender_wins") in offered
    assert offered <= {(case["ruling"], case.get("outcome")) for case in CASES}


@pytest.mark.parametrize("formula", ["open('x')", "men ** 2", "1 < men < 3", "men.real", "0.5"])
def test_a_formula_that_the_phone_could_not_run_is_refused_on_loading(formula):
    with pytest.raises(ValueError, match="cannot work out"):
        compile_formula(formula)


def test_smoke_blinds_beyond_fifty_yards():
    verdict = assault({"pistol": 9}, {"pistol": 2}, smoke_blinded={"pistol": 1})
    assert {"rule": "I.8.2", "text": "Pistol: 1 blinded by smoke beyond 50 yards, and not counted."} in verdict[
        "working"
    ]
