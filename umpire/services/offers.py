"""Stores the parts of a phone's setup that the server lacks. They stay absent until the organiser restores them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from marshmallow import Schema, fields, validate
from sqlalchemy import Connection

from umpire.battle.core.tags import read_tag
from umpire.battle.plan_validation import check_plan
from umpire.fields.inputs import Count, InputError, Json
from umpire.house_rules.checks import check_house_rules
from umpire.roster.entries import LONGEST_NAME, LONGEST_NUMBER
from umpire.roster.words import IMPRESSIONS
from umpire.rulebooks.loader import LIVE_BOOK, book_numbers, read_settings
from umpire.rules.tmhs.chart import TARGETS
from umpire.services.absent import SetupContents
from umpire.services.errors import SizeLimitError
from umpire.services.events import get_event, writing_event
from umpire.services.rosters import MOST_MEMBERS
from umpire.services.schemas import Ccp, Side, Text, checked, plausible_time
from umpire.store.absent import KINDS, StoredPart, list_parts, save_parts
from umpire.store.events import Event, revise_event
from umpire.store.scenarios import list_scenarios

_ID = r"[A-Za-z0-9_-]{1,64}\Z"
_KEY = re.compile(f"({'|'.join(KINDS)}):{_ID}")


def _rows() -> fields.List[Any]:
    return fields.List(fields.Raw(allow_none=True), load_default=list)


class Offer(Schema):
    """A phone's setup, or the part of it that the server lacks."""

    class Meta:
        unknown = "exclude"

    revision = fields.Integer(strict=True, load_default=0, validate=validate.Range(0, 2**53))
    sides, ccps, scenarios, people, vehicles, spares, deleted = (_rows() for _ in range(7))
    plans = fields.Dict(load_default=dict)


class _Identified(Schema):
    id = fields.String(required=True, validate=validate.Regexp(_ID))


class _Scenario(_Identified):
    name = Text(required=True)
    starts_at = fields.Integer(strict=True, required=True, validate=plausible_time)
    ends_at = fields.Integer(strict=True, load_default=None, validate=plausible_time)
    notes = Text(10_000, load_default="")
    settings = fields.Dict(load_default=dict)
    numbers = fields.Dict(load_default=dict)
    house_rules = fields.Dict(load_default=None)


class _Spare(_Identified):
    tag = Text(required=True)
    number = Text(LONGEST_NUMBER, required=True)


class _Named(_Spare):
    name = Text(LONGEST_NAME, required=True)
    side = Text(32, load_default=None)
    unit = Text(LONGEST_NAME, load_default="")


class _Person(_Named):
    role = fields.String(required=True, validate=validate.OneOf(IMPRESSIONS))
    airborne = fields.Boolean(load_default=False)


class _Vehicle(_Named):
    category = fields.String(required=True, validate=validate.OneOf(TARGETS))
    model = Text(load_default=None)
    capture_consent = fields.Boolean(load_default=False)
    projectile_consent = fields.Boolean(load_default=False)


LISTS: dict[str, tuple[str, Schema]] = {
    "sides": ("side", Side(unknown="exclude")),
    "ccps": ("ccp", Ccp(unknown="exclude")),
    "scenarios": ("scenario", _Scenario(unknown="exclude")),
    "people": ("person", _Person(unknown="exclude")),
    "vehicles": ("vehicle", _Vehicle(unknown="exclude")),
    "spares": ("spare", _Spare(unknown="exclude")),
}


def save_offer(event_id: str, offer: Json) -> None:
    """`offer` has passed `Offer`. An invalid row is skipped."""
    with writing_event(event_id) as connection:
        known = {part.key: part for part in list_parts(connection, event_id)}
        changed = {
            part.key: merged
            for part in _missing_parts(connection, event_id, offer)
            if (merged := _merged(known.get(part.key), part)) != known.get(part.key)
        }
        if len(known | changed) > 2 * MOST_MEMBERS:
            raise SizeLimitError("The phones offer more than an event can hold.")
        if changed:
            save_parts(connection, event_id, list(changed.values()))
            # Phones then send again what was rejected because these were missing.
            revise_event(connection, event_id)


def _missing_parts(connection: Connection, event_id: str, offer: Json) -> Iterator[StoredPart]:
    event, present = get_event(connection, event_id), SetupContents(connection, event_id)
    parts = [StoredPart(key, True, None) for key in offer["deleted"] if isinstance(key, str) and _KEY.match(key)]
    for name, (kind, schema) in LISTS.items():
        for row in offer[name]:
            # An old app's copy of a scenario has a warning in its name and notes.
            as_written = row.get("as_written") if isinstance(row, dict) else None
            given = row | as_written if isinstance(as_written, dict) else row
            with suppress(InputError):
                parts.append(replace(stored_part(event, kind, checked(schema, given)), revision=offer["revision"]))
    names = {part.id: part.details["name"] for part in parts if part.kind == "scenario" and part.details}
    names |= {each.id: each.name for each in list_scenarios(connection, event_id)}
    for each in offer["plans"].keys() & names.keys():
        with suppress(InputError):
            details = {"name": f"The plan of {names[each]}", "plan": check_plan(offer["plans"][each], None)}
            parts.append(StoredPart(f"plan:{each}", False, details, offer["revision"]))
    return (part for part in parts if not present.has(part))


def stored_part(event: Event, kind: str, row: Json) -> StoredPart:
    if "id" not in row:
        raise InputError("id", "is required")
    if kind == "scenario":
        row = _stored_scenario(event, row)
    elif kind not in KINDS:
        if read_tag(row["tag"], event.tag_prefix) != "ours":
            raise InputError("tag", "is not a tag of this event")
        kind, row = "member", {"kind": kind, **row}
    return StoredPart(f"{kind}:{row['id']}", False, row)


def _stored_scenario(event: Event, row: Json) -> Json:
    """Rebuilds the scenario's `book` from those of the phone's numbers that its settings did not change."""
    numbers, settings = row.pop("numbers"), read_settings(LIVE_BOOK, row["settings"])
    book = book_numbers(row["starts_at"], event.timezone)
    for name in book.keys() & numbers.keys() - settings.keys():
        # A table is not a setting and cannot be validated, so today's is used.
        with suppress(InputError):
            book |= read_settings(LIVE_BOOK, {name: numbers[name]})
    if "replay_version" in numbers:
        book["replay_version"] = Count("Version", least=1).read(numbers["replay_version"], "replay_version")
    own = {name: value for name, value in (row["house_rules"] or {}).items() if not name.endswith("citations")}
    house_rules = check_house_rules(own) if own else None
    return {**row, "event_id": event.id, "settings": settings, "book": book, "house_rules": house_rules}


def _merged(known: StoredPart | None, offered: StoredPart) -> StoredPart:
    """A deletion overrides any phone's copy. Of two copies, the later revision is kept."""
    if known is None:
        return offered
    if known.deleted or offered.details is None or known.details is None:
        return replace(known, deleted=True, details=known.details or offered.details)
    later = offered if offered.revision > known.revision else known
    # Below referee, a phone has a partisan as a civilian.
    if later.details and {known.details.get("role"), offered.details.get("role")} == {"civilian", "partisan"}:
        return replace(later, details={**later.details, "role": "partisan"})
    return later
