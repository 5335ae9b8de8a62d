"""Medics (IV.1), airborne troops (IV.2), and civilians and partisans (IV.3)."""

from umpire.fields.inputs import Choice, Count, Field, Flag, Measure
from umpire.rules.tmhs.lookup import lookup, optional

_DRESS = {"civilian": "All civilian", "mixed": "Civilian and military", "military": "All military"}

RULINGS = (
    lookup(
        "medic-allowance",
        "Medic allowance",
        "IV.1.1",
        men=Count("Men on the side, medics included"),
    ),
    lookup(
        "paradrop",
        "Paradrop",
        "IV.2.1.4",
        men=Field(Count("Men to drop", least=1), 1),
        zone_width_yd=optional(Measure("Width of the zone", unit="yd")),
        zone_length_yd=optional(Measure("Length of the zone", unit="yd")),
        earlier_drops=Count("Their earlier drops in this scenario"),
        not_airborne=Flag("They are not an airborne unit"),
        been_in_combat=Flag("They have fought in this scenario"),
        rough_ground=Flag("The zone is not flat and open"),
        heavy_kit=Flag("They carry kit that could not come by air"),
    ),
    lookup(
        "glider-landing",
        "Glider landing",
        "IV.2.2.1",
        seconds=Measure("Time since landing", unit="s"),
    ),
    lookup(
        "impression",
        "Civilian, partisan or soldier",
        "IV.3.0.0",
        dress=Choice("Visible clothes and kit", _DRESS),
    ),
    lookup(
        "civilian-shooting",
        "A civilian is shot",
        "IV.3.4",
        concealed=Flag("He declares hidden weapons, kit or papers"),
        near_fight=Flag("He was close to a fight"),
        assisting=Flag("He was helping the enemy"),
        hostile_or_fleeing=Flag("He attacked or ran while surrendering"),
        visibly_military=Flag("A weapon or military item showed"),
        ignored_challenge_yd=optional(Measure("He ignored a challenge from", unit="yd")),
        lawful_ground=Flag("Any of those grounds, unspecified"),
    ),
    lookup(
        "civilian-questioning",
        "A civilian is questioned",
        "IV.3.5",
        carrying=Flag("He has weapons, military kit or papers"),
        lied_or_withheld=Flag("He lied, or would not produce them"),
    ),
)
