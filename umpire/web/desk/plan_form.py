"""Reads the form for one phase, objective or order."""

import re

from flask import request

from umpire.fields.inputs import InputError, Json
from umpire.reports.plan_outline import PlanOutline
from umpire.web.desk.forms import form_values, parse_number

LABELS = {
    "minute": "When",
    "every_minutes": "For each (minutes held)",
    "at_minutes": "Checked at",
    "times": "Times for each side",
    "of": "Losses of",
    "from_minute": "Scores from",
    "until_minute": "Scores until",
    "sides": "Who can score",
}


def read_part(kind: str, outline: PlanOutline) -> Json:
    """Without its id."""
    form = form_values("name", "title", "text", "points", *LABELS)
    chosen = [side for side in outline.sides if request.form.get(f"side:{side}") == "yes"]
    if kind in ("phase", "order"):
        minute = outline.clock.read(form["minute"], "minute")
        if kind == "phase":
            return {"name": form["name"], "minute": minute}
        return {"minute": minute, "to": chosen, "title": form["title"], "text": form["text"].replace("\r\n", "\n")}
    if not chosen:
        raise InputError("sides", "choose at least one side")
    row = {"name": form["name"], "kind": kind, "points": parse_number(form["points"].replace("\u2212", "-"), "points")}
    row |= _of_its_kind(kind, form, outline) | _window(form, outline)
    return row if len(chosen) == len(outline.sides) else {**row, "sides": chosen}


def _of_its_kind(kind: str, form: Json, outline: PlanOutline) -> Json:
    if kind == "check":
        typed = filter(str.strip, re.split("[,;]", form["at_minutes"]))
        return {"at_minutes": sorted({outline.clock.read(each.strip(), "at_minutes") for each in typed}) or None}
    if kind == "loss":
        return {"of": form["of"]}
    name = "every_minutes" if kind == "hold" else "times"
    return {name: parse_number(form[name], name)}


def _window(form: Json, outline: PlanOutline) -> Json:
    window = {name: outline.clock.read(form[name], name) for name in ("from_minute", "until_minute") if form[name]}
    opens = window.get("from_minute", 0)
    if window.get("until_minute", opens) < opens:
        raise InputError("until_minute", "must not be before it starts to score")
    return window
