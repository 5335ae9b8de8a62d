"""Checks a plan from outside. The phone's twin is `battle/plan-validation.ts`."""

from collections.abc import Collection, Iterable, Sequence

from umpire.battle.core.action_fields import optional
from umpire.battle.core.plan import Objective, Order, Phase
from umpire.fields.inputs import Fields, Group, InputError, Json, Several, quoted, read_fields

PLAN_FIELDS: Fields = {
    "phases": optional(Several("Phases", Group("Phase", Phase), most=50)),
    "objectives": optional(Several("Objectives", Group("Objective", Objective), most=200)),
    "orders": optional(Several("Orders", Group("Order", Order), most=200)),
}
_KIND_OF_FIELD = {"every_minutes": "hold", "at_minutes": "check", "times": "deed", "of": "loss"}
_REQUIRED_BY_KIND = {"hold": "every_minutes", "loss": "of"}


def check_plan(raw: object, sides: Collection[str] | None) -> Json:
    """The plan as it was given, without its nulls. With no `sides`, it may name any."""
    given = _with_empty_text_as_null(raw)
    read = read_fields(PLAN_FIELDS, given)
    plan = {name: list(map(_without_nulls, rows)) for name, rows in _without_nulls(given).items()}
    for name, parts in read.items():
        _check_distinct([part.id for part in parts], f"{name}.{{}}.id")
    for place, row in enumerate(plan.get("objectives", ())):
        _check_objective(row, f"objectives.{place}")
    for path, named in _side_lists(plan):
        _check_distinct(named, f"{path}.{{}}")
        for place, side in enumerate(named):
            if sides is not None and side not in sides:
                raise InputError(f"{path}.{place}", f"{quoted(side)} is not a side; expected {', '.join(sides)}")
    return {
        name: [{key: _as_read(getattr(part, key)) for key in row} for part, row in zip(parts, plan[name], strict=True)]
        for name, parts in read.items()
    }


def sides_named(plan: Json | None) -> set[str]:
    return {side for _, named in _side_lists(plan or {}) for side in named}


def _with_empty_text_as_null(raw: object) -> Json:
    """A form sends an empty text for an order that has none."""
    if not isinstance(raw, dict):
        raise InputError("", f"A plan must be a JSON object, not {quoted(raw)}.")

    def given(row: object) -> object:
        return {**row, "text": None} if isinstance(row, dict) and row.get("text") == "" else row

    return {name: list(map(given, rows)) if isinstance(rows, list) else rows for name, rows in raw.items()}


def _without_nulls(given: Json) -> Json:
    return {key: value for key, value in given.items() if value is not None}


def _as_read(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value


def _side_lists(plan: Json) -> Iterable[tuple[str, list[str]]]:
    for name, field in (("objectives", "sides"), ("orders", "to")):
        for place, row in enumerate(plan.get(name, ())):
            yield f"{name}.{place}.{field}", row.get(field, [])


def _check_distinct(values: Sequence[object], path: str) -> None:
    for place, value in enumerate(values):
        if values.index(value) != place:
            raise InputError(path.format(place), f"{quoted(value)} is given twice")


def _check_objective(row: Json, path: str) -> None:
    for name, kind in _KIND_OF_FIELD.items():
        if name in row and row["kind"] != kind:
            raise InputError(f"{path}.{name}", f"is only for the kind {kind}, and this is a {row['kind']}")
    if (needed := _REQUIRED_BY_KIND.get(row["kind"])) and needed not in row:
        raise InputError(f"{path}.{needed}", f"is required for the kind {row['kind']}")
    if row.get("sides") == []:
        raise InputError(f"{path}.sides", "must name a side; leave it out for all of them")
    first = row.get("from_minute", 0)
    if row.get("until_minute", first) < first:
        raise InputError(f"{path}.until_minute", f"must not be before from_minute, which is {quoted(first)}")
    _check_distinct(row.get("at_minutes", []), f"{path}.at_minutes.{{}}")
