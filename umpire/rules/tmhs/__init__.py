"""The rulings of the TMHS Battle Rules, a file for each chapter."""

from umpire.rules.verdict import Ruling

RULINGS: tuple[Ruling, ...] = ()
