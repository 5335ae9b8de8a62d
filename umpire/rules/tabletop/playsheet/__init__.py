"""The playsheet of an unidentified WW2 game with command dice."""

from umpire.rules.tabletop.playsheet import aircraft, assaults, command, effects, firing, movement
from umpire.rules.tabletop.procedure import procedures_of

PROCEDURES = procedures_of(
    command.chapter, firing.chapter, effects.chapter, movement.chapter, assaults.chapter, aircraft.chapter
)
