"""The rulings of the TMHS Battle Rules, a file for each chapter."""

from umpire.rules.tmhs import (
    artillery,
    assault,
    blast,
    casualties,
    demolitions,
    fire,
    kill,
    mines,
    preparation,
    ranges,
    special_units,
    support,
    vehicles,
)
from umpire.rules.verdict import Ruling

_CHAPTERS = (
    ranges,
    fire,
    assault,
    casualties,
    blast,
    artillery,
    support,
    kill,
    vehicles,
    special_units,
    mines,
    demolitions,
    preparation,
)
RULINGS: tuple[Ruling, ...] = tuple(ruling for chapter in _CHAPTERS for ruling in chapter.RULINGS)
