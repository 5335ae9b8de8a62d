"""Off-map artillery and air support (II.3.1): what a tabletop procedure's result means on the ground.

The book has no procedure of its own, so the dice are those of `jerusalem/artillery-indirect` and `blitzkrieg/stuka`.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from umpire.fields.inputs import Choice, Count, Flag
from umpire.rules.tmhs.blast import BORE, Shell, shell_band
from umpire.rules.tmhs.lookup import lookup
from umpire.rules.tmhs.working import Working, ruling
from umpire.rules.verdict import Verdict

AIR_TARGETS = {
    "infantry": "Infantry",
    "artillery": "Gun",
    "soft_vehicle": "Soft vehicle",
    "building": "Building",
    "afv": "Armour",
}
STUKA_RESULTS = {
    "not_found": "Target not found",
    "shot_down": "Shot down",
    "bombed": "Bomb on men",
    "no_effect": "Armour unharmed",
    "damaged": "Armour damaged",
    "destroyed": "Armour destroyed",
}


@dataclass(frozen=True)
class FallOfShot:
    bore_mm: Annotated[Fraction, BORE]
    direction: Annotated[int | None, Count("Direction thrown", unit="o'clock", least=1, most=12)] = None
    scatter_in: Annotated[int, Count("Scatter thrown", unit="in", most=10)] = 0
    correction: Annotated[bool, Flag("It corrects an earlier shot")] = False


@ruling("off-map-artillery", "Off-map artillery: fall of shot", "II.3.1", FallOfShot)
def off_map_artillery(working: Working, shot: FallOfShot) -> Verdict:
    band = shell_band(working, Shell(shot.bore_mm))
    if band is None:
        raise working.impossible("bore_mm", "support_bore_too_small")
    call = _scatter(working, shot)
    working.figures.update(
        exposed_yd=working.number(f"{band}_exposed_yd"),
        prepared_yd=working.number(f"{band}_prepared_yd"),
    )
    working.step("II.1.1.1", "blast_exposed")
    working.step("II.2.6", "blast_prepared")
    working.step("I.7.6", "support_spares_ccp")
    working.step("III.1.4", "support_mark_it")
    working.note("support_artillery_source")
    return working.verdict("impact", call)


def _scatter(working: Working, shot: FallOfShot) -> str:
    """Places the shell, and names the sentence to shout."""
    if shot.correction and working.setting("corrected_fire") == "lands_true":
        working.figures["scatter_yd"] = 0
        working.step("II.3.1", "support_lands_true")
        return "support_on_target"
    if shot.direction is None:
        raise working.impossible("direction", "support_needs_direction")
    working.figures.update(direction=shot.direction, scatter_yd=shot.scatter_in * working.measure("ground_scale_yd"))
    working.step("II.3.1", "support_scatter")
    if shot.correction:
        working.note("support_scatters_again")
    return "support_impact"


RULINGS = (
    off_map_artillery,
    lookup(
        "air-strike",
        "Air strike: result on the ground",
        "II.3.1",
        target=Choice("Target", AIR_TARGETS),
        result=Choice("Result of the Stuka's dice", STUKA_RESULTS),
        hits=Count("Hits from the bomb", most=100),
        defenders=Count("Units and weapons that fired at it"),
    ),
)
