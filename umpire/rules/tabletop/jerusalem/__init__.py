"""PDE's "And was Jerusalem builded here?", a game of the 1938 British civil war that never was."""

from umpire.rules.tabletop.jerusalem import aircraft, anti_tank, artillery, firing, morale, movement, preparation

PROCEDURES = (
    *firing.chapter,
    *morale.chapter,
    *anti_tank.guns,
    *anti_tank.by_hand,
    *artillery.chapter,
    *aircraft.chapter,
    *movement.chapter,
    *preparation.chapter,
)
