"""Fits a starting plan to an event. The phone's twin is `phone/local/starting-plans.ts`."""

import tomllib
from collections.abc import Mapping
from importlib.resources import files

from umpire.fields.inputs import InputError, Json

WRITTEN_FOR_MINUTES = 120
STARTING_PLANS: dict[str, Json] = tomllib.loads(files(__package__).joinpath("starting_plans.toml").read_text("utf-8"))


def fit_starting_plan(plan_id: str, sides: Mapping[str, str], first: str, second: str, length: int | None) -> Json:
    """`sides` gives names by id, and `length` is the scenario's, in minutes. A part that no side plays is left out."""
    if first not in sides or second not in sides or first == second:
        raise InputError("", "Choose two different sides.")
    cast = {"first": [first], "second": [second], "others": [side for side in sides if side not in (first, second)]}
    length = min(length or WRITTEN_FOR_MINUTES, 100_000)

    def stretched(minute: int) -> int:
        exact = minute * length // WRITTEN_FOR_MINUTES
        return exact - exact % 5 if length >= 60 else exact

    def fitted(name: str, value: object) -> object:
        match name, value:
            case "sides" | "to", list(parts):
                return [side for part in parts for side in cast[part]]
            case "at_minutes", list(minutes):
                return sorted(set(map(stretched, minutes)))
            case "minute" | "from_minute" | "until_minute", int(minute):
                return stretched(minute)
            case "text", str(text):
                return text.format(first=sides[first], second=sides[second])
        return value

    def rows_of(rows: list[Json]) -> list[Json]:
        made = ({name: fitted(name, value) for name, value in row.items()} for row in rows)
        return [row for row in made if [] not in row.values()]

    return {name: rows_of(rows) for name, rows in STARTING_PLANS[plan_id]["plan"].items()}
