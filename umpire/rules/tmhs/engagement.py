"""An attack on a vehicle: what is declared, and what the chart's ids stand for."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated

from umpire.fields.inputs import Choice, Count, Flag, Json, Measure, Text, quoted
from umpire.rules.tmhs.blast import BORE
from umpire.rules.tmhs.chart import FACINGS, TARGETS, Chart
from umpire.rules.tmhs.ranges import FIRER_MOVING
from umpire.rules.tmhs.weapons import WEAPONS
from umpire.rules.tmhs.working import Working
from umpire.rules.verdict import Verdict

HAND_HELD = {"hand_grenade": "Hand grenade", "demolition_charge": "Demolition charge"}
LOBBED = {"rifle_grenade": "Rifle grenade", "mortar": "Mortar", "howitzer": "Howitzer, indirect"}
MINES = {
    "minefield": "Taped minefield",
    "anti_tank_mine": "Anti-tank mine",
    "anti_personnel_mine": "Anti-personnel mine",
}
DELIVERIES = {"hit": "Direct hit", "inside": "Landed inside", "touched": "Touched to it by hand", "missed": "Missed"}
LIGHT_ARMOUR = ("half_track", "carrier")


@dataclass(frozen=True)
class Engagement:
    weapon: Annotated[str | None, Choice("Weapon", {**WEAPONS, **HAND_HELD, **LOBBED, **MINES})] = None
    bore_mm: Annotated[Fraction | None, BORE] = None
    target: Annotated[str | None, Choice("Target", TARGETS)] = None
    gun: Annotated[str | None, Text("Gun in the chart", hint="Stands for the weapon and bore.", longest=64)] = None
    vehicle: Annotated[str | None, Text("Vehicle in the chart", hint="Stands for the target.", longest=64)] = None
    facing: Annotated[str | None, Choice("Facing", FACINGS)] = None
    penetrates: Annotated[bool | None, Flag("Can penetrate", hint="Overrules the chart.")] = None
    range_yd: Annotated[Fraction | None, Measure("Range", unit="yd", hint="Required wherever range decides.")] = None
    rounds: Annotated[int, Count("Rounds fired")] = 0
    target_moving: Annotated[bool, Flag("Target is moving")] = False
    firer_moving: Annotated[bool, FIRER_MOVING] = False
    full_belt: Annotated[bool, Flag("A full belt from a machine gun")] = False
    burst_seconds: Annotated[Fraction | None, Measure("Burst from a propane gun", unit="s")] = None
    projectile_consent: Annotated[bool, Flag("The owner allows projectiles")] = False
    delivery: Annotated[str | None, Choice("The grenade, charge or bomb", DELIVERIES)] = None
    declared_anti_tank: Annotated[bool, Flag("Rifle grenade declared as anti-tank")] = False


def named_by_chart(working: Working, attack: Engagement) -> Engagement:
    """The same attack, with the weapon, bore and target that its `gun` and `vehicle` stand for."""
    chart = Chart(working.book.numbers)
    if attack.gun:
        gun = _entry(working, chart.guns, "gun", attack.gun)
        bore = Fraction(str(gun["bore_mm"])) if gun["bore_mm"] else None
        if attack.weapon not in (None, gun["weapon"]):
            raise working.impossible("weapon", "kill_contradicts_chart", name=gun["name"])
        if bore and attack.bore_mm and math.floor(bore) != math.floor(attack.bore_mm):
            raise working.impossible("bore_mm", "kill_contradicts_chart", name=gun["name"])
        attack = replace(attack, weapon=gun["weapon"], bore_mm=bore)
    if attack.vehicle:
        vehicle = _entry(working, chart.vehicles, "vehicle", attack.vehicle)
        if attack.target not in (None, vehicle["category"]):
            raise working.impossible("target", "kill_contradicts_chart", name=vehicle["name"])
        attack = replace(attack, target=vehicle["category"])
    working.values.update(weapon=attack.weapon, target=attack.target)
    return attack


def range_of(working: Working, attack: Engagement) -> Fraction:
    if attack.range_yd is None:
        raise working.impossible("range_yd", "kill_needs_range")
    return attack.range_yd


def knocked_out(working: Working) -> Verdict:
    working.step("III.5.2", "kill_occupants")
    return working.verdict("kill", "kill_knocked_out")


def _entry(working: Working, entries: Mapping[str, Json], field: str, id: str) -> Json:
    if id not in entries:
        raise working.impossible(field, "kill_not_in_chart", id=quoted(id))
    return entries[id]
