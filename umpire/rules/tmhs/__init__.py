"""The rulings of the TMHS Battle Rules, a file for each chapter."""

from umpire.rules.tmhs import assault
from umpire.rules.verdict import Ruling

RULINGS: tuple[Ruling, ...] = (*assault.RULINGS,)
