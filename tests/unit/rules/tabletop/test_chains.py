"""What a throw carries into the next."""

import contextlib
from random import Random

import pytest

from tests.unit.rules.tabletop.random_situations import PROCEDURES, any_settings, any_situation, decide
from umpire.fields.inputs import InputError

# Counts that a player enters whole and a chain wears down, and choices that a chain may have to change.
ENTERED_BY_HAND = {"defence", "factions", "events", "blanks", "score", "figures", "attack"}
OVER_BY_NEXT_MOVE = {"under_fire", "shooting", "tanks_or_aircraft"}


def carried(verdict, ruling):
    [situation] = [step.situation for step in verdict.next if step.ruling == ruling]
    return situation


def throws(name):
    procedure, random = PROCEDURES[name], Random(name)
    for _ in range(25):
        situation, settings = any_situation(procedure.fields, random, 4), any_settings(name.split("/")[0], random)
        with contextlib.suppress(InputError):
            verdict = decide(name, situation, settings, random.randrange)
            yield situation, settings, verdict


@pytest.mark.parametrize("name", PROCEDURES)
def test_every_next_step_is_one_that_the_rules_allow_and_leaves_nothing_behind(name):
    procedure = PROCEDURES[name]
    for situation, settings, verdict in throws(name):
        assert verdict.outcome != "refused" or not verdict.next
        for step in verdict.next:
            following = f"{name.split('/')[0]}/{step.ruling}"
            # A switch that is on in the form's example would otherwise be on by accident.
            assert {field for field, value in PROCEDURES[following].example.items() if value is True} <= {
                *step.situation
            }
            if following != name:
                continue
            assert decide(name, situation | step.situation, settings, Random(1).randrange).outcome != "refused"
            before = {field: declared.default for field, declared in procedure.fields.items()} | situation
            changed = {field for field, value in step.situation.items() if value != before[field]}
            assert changed <= {*procedure.one_throw, *ENTERED_BY_HAND, *OVER_BY_NEXT_MOVE}


def test_two_stukas_kill_no_more_figures_than_there_are():
    gun = {"target": "artillery", "occupants": 4, "aircraft": 2, "concealed": True, "has_fired": True}
    first = decide("blitzkrieg/stuka", gun | {"dice": [3, 1, 5, 5, 5, 1, 1, 1]})
    second = decide("blitzkrieg/stuka", carried(first, "stuka") | {"dice": [3, 1, 6, 6, 6, 6, 6, 6]})
    assert (first.outcome, second.outcome, second.next) == ("3", "1", ())
    assert carried(decide("blitzkrieg/stuka", gun | {"dice": [1]}), "stuka")["occupants"] == 4


@pytest.mark.parametrize(
    "attack", [{"target": "afv", "dice": [3, 6]}, {"target": "building", "occupants": 2, "dice": [3, 5, 5, 5, 1, 1, 1]}]
)
def test_no_second_stuka_is_offered_a_target_that_is_gone(attack):
    verdict = decide("blitzkrieg/stuka", attack | {"aircraft": 2})
    assert (verdict.next, "Nothing is left" in verdict.call) == ((), True)


def test_two_strafing_passes_scatter_and_then_each_fires():
    situation, outcomes = {"passes": 2, "cover": "light", "modifier": -1}, []
    for entered in ({"dice": [3, 2, 9, 1]}, {"figures": 5, "dice": [3, 4, 6]}):
        verdict = decide("jerusalem/strafe", situation | entered)
        situation = carried(verdict, "strafe")
        outcomes.append(verdict.outcome)
    last = decide("jerusalem/strafe", situation | {"figures": 3, "dice": [4, 3, 3]})
    assert [*outcomes, last.outcome] == ["scattered", "2", "1"]
    assert [step.ruling for step in last.next] == ["morale"]


def test_two_passes_over_one_placed_zone_are_thrown_together():
    both = {"passes": 2, "zone_placed": True, "figures": 9, "dice": [1, 2, 3, 6, 6, 1]}
    assert decide("jerusalem/strafe", both).outcome == "4"


def test_a_charge_carries_each_units_state_into_the_melee_or_its_next_test():
    sides = {"attacker": {"grade": 6}, "defender": {"grade": 3, "losses_percent": 40, "under_fire": True}}
    melee = carried(decide("jerusalem/charge", sides | {"dice": [2, 5]}), "melee")
    assert melee == {"attacker": {"elite": True, "shaken": False}, "defender": {"elite": False, "shaken": True}}
    retest = carried(decide("jerusalem/charge", sides | {"dice": [2, 2]}), "morale")
    assert [retest[name] for name in ("grade", "losses_percent", "failures", "under_fire")] == [3, 40, 1, False]


def test_a_squadron_keeps_the_momentum_that_it_has_left():
    verdict = decide("ww2-playsheet/squadron-momentum", {"score": 4, "damage": 2, "dice": [1, 6]})
    assert carried(verdict, "squadron-momentum") == {"score": 3, "damage": 0}


@pytest.mark.parametrize(
    ("target", "dice", "heading"),
    [
        ("other", [6, 5, 6, 6], "Direct hit and two platoons lost"),
        ("other", [6, 5, 1, 1], "Direct hit and a platoon lost"),
        ("other", [1, 1, 6, 6], "Lose a platoon"),
        ("building", [6, 5, 6, 6], "Direct hit and a platoon lost"),
    ],
)
def test_an_air_missions_heading_counts_every_platoon_lost(target, dice, heading):
    verdict = decide("commissars/air-mission", {"aircraft": "fighter", "target": target, "dice": dice})
    assert verdict.call.split(". ")[0] == heading
    assert carried(verdict, "air-mission")["attack"] == "strafe"


@pytest.mark.parametrize(
    ("troops", "outcome"), [("ordinary", "retire"), ("storm", "lose_stand"), ("specialist", "terror")]
)
def test_a_trait_replaces_a_retire_unless_the_umpire_reads_it_otherwise(troops, outcome):
    situation = {"strength": 10, "troops": troops, "dice": [3, 3]}
    assert decide("commissars/shooting", situation).outcome == outcome
    assert decide("commissars/shooting", situation, {"traits": "as_well"}).outcome == "retire"
