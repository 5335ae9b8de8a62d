"""Suppressive and searching fire (I.2.2, I.2.3), grenades (I.2.4), ambushes (I.4) and propane guns (I.9)."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from umpire.fields.inputs import Choice, Count, Flag, Measure
from umpire.rules.tmhs.lookup import lookup, optional
from umpire.rules.tmhs.ranges import FIRER_MOVING, NO_REFEREE, reach
from umpire.rules.tmhs.weapons import WEAPONS
from umpire.rules.tmhs.working import Working, ruling
from umpire.rules.verdict import Verdict

KINDS = {"suppressive": "Suppressive fire", "searching": "Searching fire"}
_AREA_RULE = {"suppressive": "I.2.2.1", "searching": "I.2.3.1"}
_RATE_RULE = {"suppressive": "I.2.2.2", "searching": "I.2.3.1"}


@dataclass(frozen=True, kw_only=True)
class AreaFire:
    kind: Annotated[str, Choice("Kind", KINDS)]
    rounds: Annotated[int, Count("Small-arms rounds")] = 0
    cannon_rounds: Annotated[int, Count("Rounds of 20-30 mm")] = 0
    seconds: Annotated[Fraction, Measure("Time taken", unit="s")]
    weapon: Annotated[str | None, Choice("Shortest-ranged weapon firing", WEAPONS)] = None
    far_edge_yd: Annotated[Fraction | None, Measure("Range to the area's far edge", unit="yd")] = None
    firer_moving: Annotated[bool, FIRER_MOVING] = False
    width_yd: Annotated[Fraction | None, Measure("Width of the area", unit="yd")] = None
    depth_yd: Annotated[Fraction | None, Measure("Depth of the area", unit="yd")] = None
    no_referee: Annotated[bool, NO_REFEREE] = False
    during_assault: Annotated[bool, Flag("A close assault is under way")] = False


@ruling("area-fire", "Suppressive and searching fire", "I.2.2.2", AreaFire)
def area_fire(working: Working, fire: AreaFire) -> Verdict:
    faults = (
        _forbidden(working, fire),
        _too_large(working, fire),
        _too_far(working, fire),
        _too_few_rounds(working, fire),
    )
    if fault := next(filter(None, faults), None):
        return working.verdict("not_effective", fault)
    working.step("I.2.2.3", "area_effect")
    return working.verdict("effective", f"{fire.kind}_effective")


def _forbidden(working: Working, fire: AreaFire) -> str | None:
    if fire.during_assault:
        working.step("I.2.2.5" if fire.kind == "suppressive" else "I.5.1", "area_not_in_assault")
    if fire.no_referee:
        working.step(_AREA_RULE[fire.kind], "area_needs_referee")
    return "area_in_assault" if fire.during_assault else "area_no_referee" if fire.no_referee else None


def _too_large(working: Working, fire: AreaFire) -> str | None:
    width, depth = working.number(f"{fire.kind}_width_yd"), working.number(f"{fire.kind}_depth_yd")
    working.figures.update(width_yd=width, depth_yd=depth)
    working.step(_AREA_RULE[fire.kind], "area_size")
    return "area_too_large" if (fire.width_yd or 0) > width or (fire.depth_yd or 0) > depth else None


def _too_far(working: Working, fire: AreaFire) -> str | None:
    yards = reach(working, fire.weapon, fire.firer_moving) if fire.weapon else None
    if fire.far_edge_yd is None:
        return None
    if yards is None:
        raise working.impossible("weapon", "area_needs_weapon")
    if (fire.depth_yd or 0) > fire.far_edge_yd:
        raise working.impossible("far_edge_yd", "area_behind_firer", depth=fire.depth_yd)
    if fire.far_edge_yd <= yards:
        working.step("I.2.2.2", "area_in_range")
        return None
    working.step("I.2.2.2", "area_beyond_range")
    working.note("area_far_edge_reading")
    return "area_out_of_range"


def _too_few_rounds(working: Working, fire: AreaFire) -> str | None:
    window, each_window = working.number(f"{fire.kind}_seconds"), working.number(f"{fire.kind}_rounds")
    total = each_window * max(Fraction(1), fire.seconds / window)
    sentence = "area_rate_held" if fire.seconds > window else "area_rate"
    working.step(_RATE_RULE[fire.kind], sentence, each=each_window, window=window, total=math.ceil(total))
    if fire.kind == "searching" and fire.seconds > window:
        working.note("searching_rate_reading")
    needed = max(0, math.ceil(total - _cannon_share(working, fire, each_window)))
    short = max(0, needed - fire.rounds)
    working.figures.update(window_seconds=window, rounds_needed=needed, rounds_short=short)
    working.step(_RATE_RULE[fire.kind], "area_short" if short else "area_enough")
    return "area_too_few" if short else None


def _cannon_share(working: Working, fire: AreaFire, each_window: int) -> Fraction:
    """The cannon's rounds, as so many rounds of small arms."""
    if not fire.cannon_rounds:
        return Fraction(0)
    if fire.kind == "searching":
        working.note("searching_cannon_reading")
        return Fraction(fire.cannon_rounds)
    share = Fraction(fire.cannon_rounds * each_window, working.number("suppressive_cannon_rounds"))
    working.step("II.1.1.3", "area_cannon_share", share=math.floor(share))
    if fire.rounds:
        working.note("area_mixed_reading")
    return share


RULINGS = (
    area_fire,
    lookup(
        "under-area-fire",
        "A man under area fire",
        "I.2.2.3",
        bullet_proof_cover=Flag("Behind bullet-proof cover"),
        fired_or_showed=Flag("He fired, or showed himself"),
    ),
    lookup(
        "grenade",
        "Grenade against men",
        "I.2.4.1",
        distance_yd=Measure("Distance from where it landed", unit="yd"),
        bullet_proof_cover=Flag("Bullet-proof cover in between"),
        elevation_degrees=optional(Measure("Elevation, if a rifle grenade", unit="degrees", most=90)),
    ),
    lookup(
        "ambush",
        "Ambush",
        "I.4.1",
        attackers=Count("Attackers"),
        targets=Count("Targets"),
        range_yd=Measure("Range", unit="yd"),
        weapon=optional(Choice("Shortest-ranged weapon firing", WEAPONS)),
        targets_aware=Flag("The targets knew of them"),
        casualties=optional(Count("Casualties, as assessed", hint="By a referee or a unit commander on the spot.")),
    ),
    lookup(
        "propane-gun",
        "Propane gun",
        "I.9.1",
        unopened_boxes=Count("Unopened ammunition boxes"),
        fired_seconds=Measure("Fired since the last reload", unit="s"),
        rested_seconds=optional(Measure("Silent since then", unit="s")),
    ),
)
