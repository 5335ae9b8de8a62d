"""Bridges and field fortifications (V.3)."""

from umpire.fields.inputs import Count, Flag, Measure
from umpire.rules.tmhs.lookup import lookup

RULINGS = (
    lookup(
        "demolition",
        "Blowing up a bridge or fortification",
        "V.3.1",
        occupants=Count("Men in it or on it"),
        placed_before_play=Flag("The charge was placed before play"),
        not_adjacent=Flag("The charge was not on it or next to it"),
        unapproved=Flag("The charge is not approved"),
    ),
    lookup(
        "bridge-burning",
        "Burning a bridge",
        "V.3.5",
        gallons=Measure("Water poured", unit="gal"),
        not_wooden=Flag("The bridge is not wooden"),
        undesignated=Flag("The water was not declared as petrol before the start"),
    ),
)
