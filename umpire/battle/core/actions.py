"""An action: one dated line of the event's log."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from umpire.battle.kinds import KINDS
from umpire.fields.action_inputs import ActionId
from umpire.fields.inputs import InputError, Json, quoted, read_fields
from umpire.fields.times import finer_digits, format_time, parse_time

STAMPS = frozenset({"device", "count", "clock", "offset"})
"""What a phone adds to an action. They say who recorded it and when, not what happened."""

_ID = ActionId("Id")
_HEAD = ("id", "kind", "at")
_ATTRIBUTES = frozenset({*_HEAD, "scenario", "subject", "device"})


@dataclass(frozen=True, slots=True)
class Action:
    id: str
    kind: str
    at: int
    scenario: str | None
    subject: str | None
    device: str | None
    """None for the organiser's desk or API token."""
    fields: Mapping[str, Any]
    """Everything else that it holds, as plain JSON."""
    finer: str = ""
    """The digits of its time beyond the millisecond."""

    def as_json(self) -> Json:
        named = {"scenario": self.scenario, "subject": self.subject, "device": self.device}
        given = {name: value for name, value in named.items() if value is not None}
        return {"id": self.id, "kind": self.kind, "at": format_time(self.at, self.finer), **given, **self.fields}


def read_action(raw: object, ccps: Collection[str]) -> Action:
    """Checks an action from outside. Two spellings of one action, such as in two time zones, read as equal."""
    if not isinstance(raw, dict):
        raise InputError("", f"an action must be an object, not {quoted(raw)}")
    rest = dict(raw)
    for name in _HEAD:
        if rest.pop(name, None) is None:
            raise InputError(name, "is required")
    action_id, kind, at = _ID.read(raw["id"], "id"), raw["kind"], parse_time(raw["at"])
    if not isinstance(kind, str) or kind not in KINDS:
        raise InputError("kind", f"{quoted(kind)} is not a kind of action")
    given = {name: value for name, value in rest.items() if value is not None}
    fields = read_fields(KINDS[kind].fields, given)
    if "ccp" in fields and fields["ccp"] not in ccps:
        raise InputError("ccp", f"{quoted(fields['ccp'])} is unknown; expected {', '.join(ccps)}")
    scenario, subject, device = fields.pop("scenario", None), fields.pop("subject", None), fields.pop("device", None)
    return Action(action_id, kind, at, scenario, subject, device, fields, finer_digits(raw["at"]))


def stored_action(body: Json) -> Action:
    """An action that was checked when it was stored."""
    fields = {name: value for name, value in body.items() if name not in _ATTRIBUTES and value is not None}
    named = body.get("scenario"), body.get("subject"), body.get("device")
    return Action(body["id"].lower(), body["kind"], parse_time(body["at"]), *named, fields, finer_digits(body["at"]))
