"""The marshmallow schemas of the API's and the desk's input. Situations, settings and actions have their own."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from marshmallow import Schema, ValidationError, fields, validate

from umpire.battle.core.posts import ROLES
from umpire.fields import inputs
from umpire.fields.inputs import InputError, Json, quoted
from umpire.fields.times import parse_time


def checked(schema: Schema, raw: object) -> Json:
    """The values in `raw`, or an `InputError` for the first that is wrong."""
    if not isinstance(raw, Mapping):
        raise InputError("", f"The body must be a JSON object, not {quoted(raw)}.")
    try:
        values: Json = schema.load(raw)
    except ValidationError as error:
        raise next(_errors(error.messages, ())) from None
    return values


def _errors(messages: object, path: tuple[str, ...]) -> Iterator[InputError]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            yield from _errors(inner, path if name == "_schema" else (*path, str(name)[:40]))
    elif isinstance(messages, list):
        yield InputError(".".join(path), str(messages[0]))


class Text(fields.String):
    """Trimmed. It may be empty only where it has a default."""

    def __init__(self, longest: int = 200, **options: Any) -> None:
        limits = [validate.Length(max=longest, error="must be at most {max} characters")]
        if "load_default" not in options:
            limits.append(validate.Length(min=1, error="must not be empty"))
        super().__init__(validate=limits, **options)

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any) -> str:
        text = super()._deserialize(value, attr, data, **kwargs).strip()
        try:
            return text and inputs.Text("", longest=len(text)).read(text, "")
        except InputError as error:
            raise ValidationError(error.problem) from None


# In a URL, a plus sign that was not escaped arrives as a space.
_SPACE_FOR_PLUS = re.compile(r"(:\d\d|\.\d+) (?=\d\d:\d\d$)")


class Instant(fields.Field[int]):
    """Reads RFC 3339 with an offset as epoch milliseconds."""

    def __init__(self, **options: Any) -> None:
        super().__init__(metadata={"type": "string", "format": "date-time"}, **options)

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any) -> int:
        try:
            return parse_time(_SPACE_FOR_PLUS.sub(r"\1+", value) if isinstance(value, str) else value)
        except InputError as error:
            raise ValidationError(error.problem) from None


@cache
def time_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def time_zone(**options: Any) -> fields.String:
    def known(name: str) -> None:
        if name not in time_zones():
            raise ValidationError(f"{quoted(name)} is not a time zone. Use a name such as America/Chicago.")

    return fields.String(validate=known, metadata={"examples": ["America/Chicago"]}, **options)


def _short_id(**options: Any) -> fields.String:
    shape = validate.Regexp(r"^[a-z0-9_-]{1,32}$(?!\n)", error="Use up to 32 small letters, digits, - and _.")
    return fields.String(validate=shape, **options)


class NewEvent(Schema):
    name = Text(required=True)
    timezone = time_zone(required=True)
    copy_of = Text(64, metadata={"description": "An event whose details, roster and scenarios to copy."})
    first_day = fields.Date(
        validate=validate.Range(date(1900, 1, 1), date(2499, 12, 31), error="must be in the years 1900 to 2499"),
        error_messages={"invalid": "must be a date, such as 2026-06-06"},
        metadata={"description": "Of a copy's scenarios. By default, past ones move by whole weeks to after today."},
    )


MOST_STAFF = 100


class StaffContact(Schema):
    name = Text(60, required=True)
    post = Text(60, load_default="")
    channel = Text(20, load_default="", metadata={"description": "On the radio."})
    telephone = Text(40, load_default="")


class Emergency(Schema):
    telephone = Text(load_default="")
    first_aid = Text(500, load_default="")
    ambulance = Text(500, load_default="")
    staff = fields.List(
        fields.Nested(StaffContact),
        validate=validate.Length(max=MOST_STAFF),
        metadata={"description": "The staff list. It stays as it is if this is left out."},
    )


class Side(Schema):
    id = _short_id()
    name = Text(60, required=True)


class Ccp(Side):
    side = _short_id(required=True)
    location = Text(load_default="")


class EventChanges(Schema):
    name = Text()
    timezone = time_zone()
    scenarios_keep = fields.String(
        validate=validate.OneOf(("moments", "clock_times")),
        metadata={"description": "What unplayed scenarios keep in a new `timezone`. By default, their `moments`."},
    )
    emergency = fields.Nested(Emergency)
    sides = fields.List(fields.Nested(Side), validate=validate.Length(2, 12))
    ccps = fields.List(fields.Nested(Ccp), validate=validate.Length(max=60))


def plausible_time(at: int) -> None:
    if not parse_time("1900-01-01T00:00:00Z") <= at < parse_time("9000-01-01T00:00:00Z"):
        raise ValidationError("must be in the years 1900 to 8999")


class ScenarioChanges(Schema):
    name = Text()
    starts_at = Instant(validate=plausible_time)
    ends_at = Instant(validate=plausible_time, allow_none=True)
    notes = Text(10_000, load_default=None)
    settings = fields.Dict(allow_none=True)


class NewScenario(ScenarioChanges):
    name = Text(required=True)
    starts_at = Instant(validate=plausible_time, required=True)
    copy_of = Text(64, metadata={"description": "A scenario whose settings, amendments and notes to start from."})
    house_rules = Text(
        64, allow_none=True, metadata={"description": "The id of house rules to copy, under `settings`."}
    )


class NewJoinCode(Schema):
    role = fields.String(required=True, validate=validate.OneOf(ROLES))
    ccp = _short_id(load_default=None)
    hours = fields.Integer(strict=True, load_default=72, validate=validate.Range(1, 14 * 24))


class Joining(Schema):
    code = Text(64, required=True)
    name = Text(60, load_default="")


class OfDevice(Schema):
    device = Text(1_000, required=True)


class DeviceName(OfDevice):
    name = Text(60, required=True)


class DeviceProof(OfDevice):
    key = Text(64, required=True)
    name = Text(60, load_default="")


def _whole_number() -> fields.Integer:
    return fields.Integer(strict=True, allow_none=True, validate=validate.Range(-(2**53), 2**53))


class Readiness(Schema):
    class Meta:
        unknown = "exclude"  # A newer app may report more.

    app_version = Text(64, allow_none=True)
    app_level = _whole_number()
    app_cached = fields.Boolean(allow_none=True)
    revision = _whole_number()
    scenario_version = Text(200, load_default=None)
    clock_offset_ms = _whole_number()
    clock_checked = fields.Boolean(allow_none=True)
    camera = fields.Boolean(allow_none=True)
    storage = fields.Boolean(allow_none=True)
    map_missing = fields.Boolean(allow_none=True)
    unsent = _whole_number()
    rejected = _whole_number()
    count = _whole_number()
    uncounted = _whole_number()
