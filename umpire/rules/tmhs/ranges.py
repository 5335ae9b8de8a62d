"""Weapon ranges and single hits (I.1, I.2.1), and what stops a hit (I.2.2.4, I.8.1)."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from umpire.fields.inputs import Choice, Flag, Measure
from umpire.rules.tmhs.lookup import lookup, optional
from umpire.rules.tmhs.weapons import WEAPONS
from umpire.rules.tmhs.working import Working, ruling
from umpire.rules.verdict import Verdict

NO_HEAD_SHOTS = ("handgun", "shotgun")
FIRER_MOVING = Flag("Fired from a moving vehicle")
NO_REFEREE = Flag("No referee is present")


@dataclass(frozen=True)
class Shot:
    weapon: Annotated[str, Choice("Weapon", {**WEAPONS, "flamethrower": "Flamethrower"})]
    range_yd: Annotated[Fraction, Measure("Range", unit="yd")]
    firer_moving: Annotated[bool, FIRER_MOVING] = False
    target_moving: Annotated[bool, Flag("Target is running, riding or descending")] = False
    head_shot: Annotated[bool, Flag("Head shot", hint="Only his head shows, and at least half of it.")] = False


def reach(working: Working, weapon: str, firer_moving: bool) -> Fraction:
    """The furthest that a weapon can claim anything."""
    yards = working.measure(f"range_{weapon}_yd")
    working.step("I.1", "range_of_weapon", name=working.label(weapon), yards=yards)
    if firer_moving:
        yards *= working.measure("moving_range_percent") / 100
        working.step("I.1.1", "range_on_the_move", yards=yards)
    working.figures["max_range_yd"] = yards
    return yards


@ruling("weapon-range", "Weapon range and head shot", "I.1", Shot)
def weapon_range(working: Working, shot: Shot) -> Verdict:
    if working.setting(f"range_{shot.weapon}_yd") is None:
        working.step("I.1", "range_not_listed")
        return working.verdict("referee_decides", "range_ask_referee")
    yards = reach(working, shot.weapon, shot.firer_moving)
    working.figures["rounds_needed"] = working.number("moving_target_rounds") if shot.target_moving else 1
    if shot.head_shot:
        yards *= working.measure("head_shot_range_percent") / 100
        working.figures["max_range_yd"] = yards
        if shot.weapon in NO_HEAD_SHOTS or shot.target_moving:
            working.step("I.2.1.2", "head_shot_moving" if shot.target_moving else "head_shot_weapon")
            return working.verdict("refused", "no_head_shot")
        working.step("I.2.1.2", "head_shot_range")
        if shot.firer_moving:
            working.note("halvings_reading")
    if shot.range_yd > yards:
        working.step("I.1.2", "range_may_be_extended")
        return working.verdict("refused", "out_of_range")
    if shot.target_moving:
        working.step("I.2.1.3", "moving_target")
    aim_off = shot.range_yd < working.number("aim_off_yd")
    working.step("I.2.1.1", "aim_off" if aim_off else "aim_true")
    return working.verdict("allowed", "in_range_aim_off" if aim_off else "in_range")


COVER = {
    "foxhole": "Deep foxhole or gully",
    "wall": "Stone or concrete wall",
    "trunk": "Log or tree trunk",
    "vehicle": "Part of a vehicle",
    "foliage": "Bushes, grass or smoke",
    "other": "Something else",
}

RULINGS = (
    weapon_range,
    lookup(
        "cover",
        "Bullet-proof cover",
        "I.2.2.4",
        behind=Choice("Behind", COVER),
        diameter_ft=optional(Measure("Thickness of the log or trunk", unit="ft", most=100)),
        partly_visible=Flag("Part of him shows"),
    ),
    lookup(
        "smoke",
        "Fire into smoke",
        "I.8.1",
        fire=Choice("Fire", {"aimed": "A called hit", "area": "Suppressive or searching", "blast": "Grenade or shell"}),
    ),
)
