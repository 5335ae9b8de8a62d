"""A WW2 playsheet that uses command dice, and does not name its game."""

from umpire.rules.tabletop.playsheet import aircraft, assaults, command, effects, firing, movement
from umpire.rules.tabletop.procedure import procedures_of

PROCEDURES = procedures_of(
    command.chapter, firing.chapter, effects.chapter, movement.chapter, assaults.chapter, aircraft.chapter
)
