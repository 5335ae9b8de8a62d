"""The phone throws for off-map fire exactly as the tabletop procedures do."""

import random
from pathlib import Path

import pytest

from tests.support.rulings import ask_python, no_dice
from tests.support.twin import ask_twin
from umpire.fields.inputs import InputError
from umpire.rulebooks.loader import load
from umpire.rules.tabletop import GAMES
from umpire.rules.tmhs.support import AIR_TARGETS, STUKA_RESULTS


def at_the_table(book, id, situation, roll=no_dice, **settings):
    (procedure,) = (each for each in GAMES[book] if each.id == id)
    try:
        return procedure.decide(load(book, settings), situation, roll)
    except InputError:
        return None


def on_the_phone(situations, **settings):
    numbers = load("tmhs", settings).numbers
    return ask_twin(Path(__file__).with_name("support-dice.ts"), {"numbers": numbers, "situations": situations})


def test_every_throw_for_scatter_lands_in_the_same_place():
    throws = [[hour, inches] for hour in range(14) for inches in range(12)] + [[3], [3, 3, 3]]
    situations = [{"observer_sees": True, "link": True, "dice": dice} for dice in throws]
    verdicts = [at_the_table("jerusalem", "artillery-indirect", situation) for situation in situations]
    expected = [{name: v.figures[name] for name in ("direction", "scatter_in")} if v else "bad dice" for v in verdicts]
    assert expected.count("bad dice") == len(throws) - 12 * 10
    assert on_the_phone(situations) == expected


def test_a_scenario_may_have_a_corrected_shell_land_with_no_dice():
    shots = [{"correction": True, "dice": []}, {"correction": False, "dice": [4, 7]}]
    assert on_the_phone(shots, corrected_fire="lands_true") == [{}, {"direction": 4, "scatter_in": 7}]
    assert on_the_phone(shots[:1]) == ["bad dice"]


def test_a_verdict_says_how_the_defenders_dice_were_read():
    strike = {"target": "infantry", "result": "shot_down", "defenders": 3}
    ours, theirs = (
        ask_python("air-strike", strike, each)["notes"][-1] for each in ({}, {"stuka_aa_dice": "one_in_all"})
    )
    assert ours == "Our reading: each of the 3 defenders throws a die at the aircraft."
    assert theirs.endswith("the defenders throw: one die in all (usually one die each).")


@pytest.mark.parametrize("reading", ["one_each", "one_in_all"])
def test_a_stuka_gets_the_same_result_from_the_same_faces(reading):
    dice = random.Random(1940)
    situations = []
    for _ in range(300):
        attack = {"target": dice.choice(list(AIR_TARGETS)), "aa_weapons": dice.randrange(4)}
        faces = list(at_the_table("blitzkrieg", "stuka", attack, dice.randrange, stuka_aa_dice=reading).dice)
        situations += [{**attack, "dice": faces}, {**attack, "dice": dice.choice([[*faces, 1], [7, *faces[1:]]])}]
    verdicts = [at_the_table("blitzkrieg", "stuka", situation, stuka_aa_dice=reading) for situation in situations]
    expected = [verdict.outcome if verdict else "bad dice" for verdict in verdicts]
    assert set(expected) >= {*STUKA_RESULTS, *"01234", "bad dice"} - {"bombed"}
    assert on_the_phone(situations, stuka_aa_dice=reading) == expected
