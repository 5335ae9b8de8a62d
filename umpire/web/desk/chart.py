"""Overruling cells of the penetration chart, and adding the club's own guns and vehicles."""

import re
from itertools import count

from flask import Blueprint, request

from umpire.rulebooks.loader import LIVE_BOOK, read_settings
from umpire.rules.inputs import InputError, Json, quoted
from umpire.rules.tmhs.chart import FACINGS, TARGETS, Chart
from umpire.rules.tmhs.weapons import HEAVY_WEAPONS
from umpire.web.desk.forms import Page, done, page, showing_faults, typed, typed_number
from umpire.web.desk.scenario_rules import read_rules

blueprint = Blueprint("chart", __name__)
_PARTS = ("guns", "vehicles", "cells")


@blueprint.route("/scenarios/<id:scenario_id>/chart", methods=["GET", "POST"])
def edit(scenario_id: str) -> Page:
    rules = read_rules(scenario_id)
    chart, starter = Chart(rules.numbers), Chart({**rules.numbers, "chart": None})
    club = {part: (rules.numbers["chart"] or {}).get(part, []) for part in _PARTS}
    gun = chart.guns.get(request.args.get("gun", "")) or next(iter(chart.guns.values()))
    if request.method == "POST":
        with showing_faults({"bore_mm": "Bore"}):
            changed = club | _change(club, chart, gun["id"])
            message = rules.change(read_settings(LIVE_BOOK, {"chart": changed if any(changed.values()) else None}))
            shown = changed["guns"][-1] if "gun_name" in request.form else gun
            from_start = request.args.get("from_start")
            return done(message, ".edit", scenario_id=scenario_id, gun=shown["id"], from_start=from_start)
    return page(
        "desk/chart.html",
        rules=rules,
        chart=chart,
        starter=starter,
        club=club,
        gun=gun,
        facings=FACINGS,
        weapons=HEAVY_WEAPONS,
        categories=TARGETS,
    )


def _change(club: Json, chart: Chart, gun_id: str) -> Json:
    """The parts of the club's chart that the form which was sent replaces."""
    form = request.form
    if "gun_name" in form:
        bore = typed_number(form["bore_mm"], "bore_mm") if form.get("bore_mm") else None
        return {"guns": [*club["guns"], {**_named("gun_name", chart.guns), **typed("weapon"), "bore_mm": bore}]}
    if "vehicle_name" in form:
        return {"vehicles": [*club["vehicles"], {**_named("vehicle_name", chart.vehicles), **typed("category")}]}
    for part in ("gun", "vehicle"):
        if removed := form.get(f"remove_{part}"):
            return {
                f"{part}s": [entry for entry in club[f"{part}s"] if entry["id"] != removed],
                "cells": [cell for cell in club["cells"] if cell[part] != removed],
            }
    overruled = [
        {"gun": gun_id, "vehicle": vehicle, "facing": facing, "penetrates": answer}
        for vehicle in chart.vehicles
        for facing in FACINGS
        if (answer := form.get(f"{facing}:{vehicle}"))
    ]
    return {"cells": [*(cell for cell in club["cells"] if cell["gun"] != gun_id), *overruled]}


def _named(field: str, entries: Json) -> Json:
    name = request.form[field].strip()
    if any(entry["name"].casefold() == name.casefold() for entry in entries.values()):
        raise InputError(field, f"{quoted(name)} is in the chart already")
    stem = re.sub(r"[^a-z0-9]+", "_", name.lower()).strip("_")[:50] or "club"
    ids = (stem if n == 1 else f"{stem}_{n}" for n in count(1))
    return {"id": next(each for each in ids if each not in entries), "name": name}
