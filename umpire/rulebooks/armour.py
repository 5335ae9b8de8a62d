"""The starter penetration chart, worked out once from published figures so that a phone only looks a cell up."""

import math
from functools import cache

from umpire.fields.inputs import Json
from umpire.rulebooks.files import read_csv
from umpire.rules.tmhs.chart import FACINGS

CLEARLY_MORE = 1.15
CLEARLY_LESS = 0.85
CREDIT = (
    "Umpire's starter chart, not the TMHS chart, which the book promises but does not print. It compares "
    "line-of-sight thicknesses from published figures, mostly second- or third-hand, with one hull plate for each "
    "facing. Within 15% either way a cell is marginal, and the referee decides. Each figure names where it was read "
    "and the source given there, which we did not open. The confidence in it is model-labelled."
)


@cache
def starter_chart() -> Json:
    """`cells[gun][vehicle]` has a letter for each facing: y penetrates, n does not, m is marginal."""
    guns, vehicles = read_csv("tmhs/guns"), read_csv("tmhs/vehicles")
    return {
        "credit": CREDIT,
        "guns": [_gun(row) for row in guns],
        "vehicles": [_vehicle(row) for row in vehicles],
        "cells": {
            gun["id"]: {
                vehicle["id"]: "".join(_cell(_penetration(gun) / _armour(vehicle, facing)) for facing in FACINGS)
                for vehicle in vehicles
            }
            for gun in guns
        },
    }


def _cell(ratio: float) -> str:
    # Rounding keeps a ratio that is exactly on a limit from slipping off it in floating point.
    ratio = round(ratio, 9)
    return "y" if ratio >= CLEARLY_MORE else "n" if ratio <= CLEARLY_LESS else "m"


def _line_of_sight(thickness_mm: str, degrees_from_vertical: str) -> float:
    return float(thickness_mm) / math.cos(math.radians(float(degrees_from_vertical or 0)))


def _penetration(gun: Json) -> float:
    return _line_of_sight(gun["penetration_mm"], gun["plate_angle_deg"])


def _armour(vehicle: Json, facing: str) -> float:
    return _line_of_sight(vehicle[f"{facing}_mm"], vehicle[f"{facing}_slope_deg"])


def _credited(row: Json) -> Json:
    source = f"{row['which_cites']}; read in {row['read_in']}"
    return {"id": row["id"], "name": row["name"], "source": source, "confidence": row["confidence"]}


def _gun(row: Json) -> Json:
    bore_mm = float(row["bore_mm"]) if row["bore_mm"] else None
    return {**_credited(row), "weapon": row["weapon"], "bore_mm": bore_mm, "penetration_mm": round(_penetration(row))}


def _vehicle(row: Json) -> Json:
    armour_mm = {facing: round(_armour(row, facing)) for facing in FACINGS}
    return {**_credited(row), "category": row["category"], "armour_mm": armour_mm}
