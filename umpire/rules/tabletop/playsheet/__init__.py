"""A WW2 playsheet that uses command dice, and does not name its game."""

from umpire.rules.tabletop.playsheet import aircraft, assaults, command, effects, firing, movement

PROCEDURES = (
    *command.chapter,
    *firing.chapter,
    *effects.chapter,
    *movement.chapter,
    *assaults.chapter,
    *aircraft.chapter,
)
