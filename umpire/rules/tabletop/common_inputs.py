"""Inputs that many procedures share. Every count has a ceiling, so that the odds are quick to count."""

from fractions import Fraction
from typing import Annotated

from umpire.fields.inputs import Choice, Count, Flag, Measure

MOST_FIGURES = 200
ONE_THROW = "one throw"
"""Marks an input that holds for one throw or one chain of throws, so a form must not remember it."""


def one_of(label: str, *ids: str, hint: str = "", **labelled: str) -> Choice:
    """A choice in which a bare id is its own label."""
    return Choice(label, {name: name.replace("_", " ").capitalize() for name in ids} | labelled, hint=hint)


def headcount(label: str, hint: str = "") -> Count:
    return Count(label, most=MOST_FIGURES, hint=hint)


Range = Annotated[Fraction, Measure("Range", unit="in")]
TargetMoving = Annotated[bool, Flag("Target moving")]
FirerMoving = Annotated[bool, Flag("Firer moving")]
Elite = Annotated[bool, Flag("Elite")]
Night = Annotated[bool, Flag("Night")]
Occupants = Annotated[int, headcount("Occupants")]
Modifier = Annotated[int, Count("Umpire's own modifier", least=-12, most=12), ONE_THROW]
