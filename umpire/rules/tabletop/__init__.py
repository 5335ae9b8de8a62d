"""The four tabletop games. Each dice procedure is written once, against the interface in `dice.py`."""

from collections.abc import Mapping

from umpire.rules.tabletop import blitzkrieg, commissars, jerusalem, playsheet
from umpire.rules.tabletop.procedure import Procedure

GAMES: Mapping[str, tuple[Procedure, ...]] = {
    "jerusalem": jerusalem.PROCEDURES,
    "ww2-playsheet": playsheet.PROCEDURES,
    "commissars": commissars.PROCEDURES,
    "blitzkrieg": blitzkrieg.PROCEDURES,
}
