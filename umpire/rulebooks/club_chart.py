"""The setting that holds a club's own guns, vehicles and cells, which are laid over the starter chart."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from umpire.fields.inputs import Choice, Group, Input, InputError, Json, Measure, Several, Text, fields_of, quoted
from umpire.rulebooks.armour import starter_chart
from umpire.rules.tmhs.chart import ANSWERS, FACINGS, TARGETS
from umpire.rules.tmhs.weapons import GUNS, HEAVY_WEAPONS

Id = Annotated[str, Text("Id", longest=64)]
Name = Annotated[str, Text("Name", longest=100)]


def _gun(
    id: Id,
    name: Name,
    weapon: Annotated[str, Choice("Kind", HEAVY_WEAPONS)],
    bore_mm: Annotated[Fraction | None, Measure("Bore", unit="mm", least=1, most=1000)] = None,
) -> Json:
    return {"id": id, "name": name, "weapon": weapon, "bore_mm": None if bore_mm is None else float(bore_mm)}


def _vehicle(id: Id, name: Name, category: Annotated[str, Choice("Kind", TARGETS)]) -> Json:
    return {"id": id, "name": name, "category": category}


def _cell(
    gun: Id,
    vehicle: Id,
    facing: Annotated[str, Choice("Facing", FACINGS)],
    penetrates: Annotated[str, Choice("Penetrates", ANSWERS)],
) -> Json:
    return {"gun": gun, "vehicle": vehicle, "facing": facing, "penetrates": penetrates}


def _chart(
    guns: Annotated[tuple[Json, ...], Several("Guns", Group("Gun", _gun), most=200)] = (),
    vehicles: Annotated[tuple[Json, ...], Several("Vehicles", Group("Vehicle", _vehicle), most=200)] = (),
    cells: Annotated[tuple[Json, ...], Several("Cells", Group("Cell", _cell), most=5000)] = (),
) -> Json:
    return {"guns": list(guns), "vehicles": list(vehicles), "cells": list(cells)}


CHART_FIELDS = fields_of(_chart)


@dataclass(frozen=True)
class ClubChart(Input):
    def read(self, value: object, path: str) -> Json:
        chart: Json = Group(self.label, _chart).read(value, path)
        for place, gun in enumerate(chart["guns"]):
            if gun["weapon"] in GUNS and gun["bore_mm"] is None:
                raise InputError(f"{path}.guns.{place}.bore_mm", "is required for a cannon or a recoilless rifle")
        for part in ("gun", "vehicle"):
            _check_ids(chart, part, path)
        return chart

    def schema(self) -> Json:
        return Group(self.label, _chart).schema()

    def describe(self) -> Json:
        return {**super().describe(), "type": "chart"}


def _check_ids(chart: Json, part: str, path: str) -> None:
    known: set[str] = set()
    for place, entry in enumerate(chart[f"{part}s"]):
        if entry["id"] in known:
            raise InputError(f"{path}.{part}s.{place}.id", f"{quoted(entry['id'])} is given twice")
        known.add(entry["id"])
    known.update(entry["id"] for entry in starter_chart()[f"{part}s"])
    for place, cell in enumerate(chart["cells"]):
        if cell[part] not in known:
            raise InputError(f"{path}.cells.{place}.{part}", f"{quoted(cell[part])} is not in the chart")
