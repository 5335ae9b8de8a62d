"""Appends actions to the log, after validating each and skipping known ids. Nothing is replayed to accept a write."""

import json
import uuid
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial

from sqlalchemy import Connection

from umpire.battle.core.actions import STAMPS, Action, stored_action
from umpire.battle.core.privacy import public_form
from umpire.fields.inputs import InputError, Json
from umpire.fields.times import format_time
from umpire.services import clock
from umpire.services.amendments import app_level_of, normalised
from umpire.services.caller import Caller
from umpire.services.events import writing_event
from umpire.services.limits import BATCH_ACTIONS
from umpire.services.staff import ensure_device
from umpire.services.validation import ValidAction, Validator, log_row, or_rejection, rejection
from umpire.store import log
from umpire.store.database import reading
from umpire.store.devices import revocations
from umpire.store.events import lock_event, revise_event
from umpire.store.group_commit import write_together
from umpire.store.scenarios import ever_known_ids, scenario_ids


def record_actions(caller: Caller, actions: Sequence[object], scenario_id: str | None = None) -> list[Json]:
    """Unsigned actions, recorded as the caller's own. Without `scenario_id`, each names its scenario."""
    if scenario_id:
        scenarios = {scenario_id}
    else:
        with reading() as connection:
            scenarios = scenario_ids(connection, caller.event_id)
    validator = Validator(caller, scenarios)
    results = _store(caller, [or_rejection(partial(validator.unsigned, raw, scenario_id), raw) for raw in actions])
    # Ids are stored in small letters, and answered as they were sent.
    return [
        {**result, "id": raw["id"]} if isinstance(raw, dict) and result["id"] else result
        for raw, result in zip(actions, results, strict=True)
    ]


def append_signed(caller: Caller, records: Iterable[object]) -> list[Json]:
    """Signed records. Each is checked against its author's role, whoever sends it.

    A deleted or lost scenario's records go in too, because the roll call needs them.
    """
    with reading() as connection:
        validator = Validator(caller, ever_known_ids(connection, caller.event_id))
    return _store(caller, [or_rejection(partial(validator.signed, raw), None) for raw in records], carried=True)


def readmit(caller: Caller, device_id: str) -> int:
    """Moves a revoked phone's held records into the log, and says how many were new."""
    with writing_event(caller.event_id) as connection:
        held = log.list_held(connection, caller.event_id).get(device_id, [])
        items = [ValidAction(stored_action(json.loads(each.body)), log_row(each.body, each.mac or "")) for each in held]
        results = _append(connection, caller, items, lambda _: False)
        log.drop_held(connection, caller.event_id, device_id)
    return sum(result["status"] == "accepted" for result in results)


def record_drafts(caller: Caller, drafts: list[Json], scenario_id: str | None = None, at: int | None = None) -> int:
    """Gives each an id and the same time, by default now, which it returns. A rejection raises an `InputError`."""
    now = clock.now() if at is None else at
    actions = [{**draft, "id": str(uuid.uuid4()), "at": format_time(now)} for draft in drafts]
    for first in range(0, len(actions), BATCH_ACTIONS):
        for result in record_actions(caller, actions[first : first + BATCH_ACTIONS], scenario_id):
            if result["status"] == "rejected":
                field, _, problem = result["message"].partition(": ")
                raise InputError(field, problem) if problem else InputError("", field)
    return now


def _store(caller: Caller, items: Sequence[ValidAction | Json], *, carried: bool = False) -> list[Json]:
    checked = [item for item in items if isinstance(item, ValidAction)]

    def write(connection: Connection) -> list[Json]:
        lock_event(connection, caller.event_id)
        is_revoked = _revocation_check(connection, caller) if carried else lambda _: False
        return _append(connection, caller, checked, is_revoked)

    stored = iter(write_together(write) if checked else ())
    return [next(stored) if isinstance(item, ValidAction) else item for item in items]


def _revocation_check(connection: Connection, caller: Caller) -> Callable[[str], bool]:
    known = cache(partial(revocations, connection, caller.event_id))
    return lambda author: (
        author != caller.grant.device_id and ensure_device(connection, caller.event_id, author, known())
    )


def _append(
    connection: Connection, caller: Caller, items: Sequence[ValidAction], is_revoked: Callable[[str], bool]
) -> list[Json]:
    known = log.known_bodies(connection, caller.event_id, [item.entry.id for item in items])
    new, results = [], []
    for item in items:
        entry, author = item.entry, item.action.device
        if entry.id in known:
            results.append(_repeat_result(item, known[entry.id], caller))
        elif author and is_revoked(author):
            log.hold(connection, caller.event_id, author, entry)
            results.append(rejection(entry.id, "Its phone is revoked. The organiser can readmit it.", "revoked"))
        else:
            known[entry.id] = entry.body
            new.append(entry)
            if app_level_of(item.action) > 1:
                # An older app then fetches its setup again, which holds a warning.
                revise_event(connection, caller.event_id)
            results.append({"id": entry.id, "status": "accepted"})
    log.append(connection, caller.event_id, new)
    return results


def _repeat_result(item: ValidAction, stored: str, caller: Caller) -> Json:
    if stored == item.entry.body or _content(stored, caller) == _content(item.entry.body, caller):
        return {"id": item.entry.id, "status": "duplicate"}
    return rejection(item.entry.id, "This id is already in the log, with other content.", "id_taken")


def _content(body: str, caller: Caller) -> Action:
    """An action without its stamps, and without the confidential parts that the caller may not see."""
    parsed = json.loads(body)
    action = normalised(stored_action(parsed if caller.sees_confidential else public_form(parsed) or parsed))
    fields = {name: value for name, value in action.fields.items() if name not in STAMPS}
    return replace(action, device=None, fields=fields)
