"""The penetration chart (II.1.2.0): the club's own entries laid over the starter chart."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from umpire.fields.inputs import Json

FACINGS = {"front": "Front", "side": "Side", "rear": "Rear"}
TARGETS = {
    "unarmoured": "Unarmoured vehicle",
    "half_track": "Half-track",
    "carrier": "Carrier",
    "armoured_car": "Armoured car",
    "tank": "Tank",
}
ANSWERS = {"yes": "Penetrates", "no": "Does not penetrate", "marginal": "Marginal: the referee decides"}
_ANSWER_OF_LETTER = {answer[0]: answer for answer in ANSWERS}


@dataclass(frozen=True)
class ChartCell:
    penetrates: str
    """One of `ANSWERS`."""
    source: str
    """`club` or `starter`."""


class Chart:
    def __init__(self, numbers: Mapping[str, Any]) -> None:
        self._starter: Json = numbers["starter_chart"]
        self._club: Json = numbers["chart"] or {}
        self.guns = self._by_id("guns")
        self.vehicles = self._by_id("vehicles")

    def cell(self, gun: str, vehicle: str, facing: str) -> ChartCell | None:
        for cell in reversed(self._club.get("cells", [])):
            if (cell["gun"], cell["vehicle"], cell["facing"]) == (gun, vehicle, facing):
                return ChartCell(cell["penetrates"], "club")
        letters = self._starter["cells"].get(gun, {}).get(vehicle)
        return ChartCell(_ANSWER_OF_LETTER[letters[list(FACINGS).index(facing)]], "starter") if letters else None

    def _by_id(self, part: str) -> dict[str, Json]:
        entries: dict[str, Json] = {}
        for entry in (*self._starter[part], *self._club.get(part, [])):
            entries[entry["id"]] = {**entries.get(entry["id"], {}), **entry}
        return entries
