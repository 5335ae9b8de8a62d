"""Takes actions into the log: check each, skip known ids, append. Nothing is replayed to accept a write."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from sqlalchemy import Connection

from umpire.battle.actions import Action, read_action, stored_action
from umpire.battle.kinds import CORRECTIONS, KINDS
from umpire.battle.privacy import public_form
from umpire.battle.rights import ORGANISER, Post, post_of, refusal
from umpire.rulebooks.loader import LIVE_BOOK, read_settings
from umpire.rules.inputs import InputError, Json, quoted
from umpire.store import log
from umpire.store.database import reading, writing
from umpire.store.devices import revocations
from umpire.store.events import lock_event
from umpire.store.log import Entry
from umpire.store.scenarios import scenario_ids
from umpire.web import signing
from umpire.web.access import Caller
from umpire.web.errors import Refusal
from umpire.web.jobs.staff import meet_device
from umpire.web.limits import ACTION_BYTES, parse_json

_STAMPS = frozenset({"device", "count", "clock", "offset"})
_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode


@dataclass(frozen=True, slots=True)
class Checked:
    action: Action
    entry: Entry


class RejectedError(Exception):
    """One action cannot go in. `code` is for phones, which retry some rejections."""

    def __init__(self, message: str, code: str, action_id: object = None) -> None:
        super().__init__(message)
        self.code = code
        self.action_id = action_id


def record_actions(caller: Caller, actions: Sequence[object], scenario_id: str | None = None) -> list[Json]:
    """Unsigned actions, recorded as the caller's own. Without `scenario_id`, each names its scenario."""
    scenarios = {scenario_id} if scenario_id else _scenarios_of(caller)
    check = _Checker(caller, scenarios)
    results = _store(caller, [_or_result(partial(check.unsigned, raw, scenario_id), raw) for raw in actions])
    # Ids are stored in small letters, and answered as they were sent.
    return [
        {**result, "id": raw["id"]} if isinstance(raw, dict) and result["id"] else result
        for raw, result in zip(actions, results, strict=True)
    ]


def take_records(caller: Caller, records: Iterable[object]) -> list[Json]:
    """Signed records. Each has its author's rights, whoever carries it."""
    check = _Checker(caller, _scenarios_of(caller))
    return _store(caller, [_or_result(partial(check.signed, raw), None) for raw in records], carried=True)


def readmit(caller: Caller, device_id: str) -> int:
    """Moves a revoked phone's held records into the log, and says how many were new."""
    with writing() as connection:
        lock_event(connection, caller.event_id)
        held = log.list_held(connection, caller.event_id).get(device_id, [])
        items = [Checked(stored_action(json.loads(each.body)), entry_for(each.body, each.mac or "")) for each in held]
        results = _append(connection, caller, items, lambda _: False)
        log.drop_held(connection, caller.event_id, device_id)
    return sum(result["status"] == "accepted" for result in results)


def entry_for(body: str, mac: str, parsed: Json | None = None) -> Entry:
    parsed = parsed or json.loads(body)
    public = public_form(parsed)
    return Entry(parsed["id"].lower(), parsed.get("scenario"), body, mac, _encode(public) if public else None)


class _Checker:
    def __init__(self, caller: Caller, scenarios: set[str]) -> None:
        self._caller = caller
        self._scenarios = scenarios
        self._ccps = [ccp["id"] for ccp in json.loads(caller.grant.ccps_json)]
        self._key_of = cache(partial(signing.device_key, caller.grant.secret))

    def unsigned(self, raw: object, scenario_id: str | None) -> Checked:
        device = self._caller.grant.device_id
        if isinstance(raw, dict):
            # What was read from one log can be sent to another: its stamps and its scenario give way.
            raw = {name: value for name, value in raw.items() if name not in _STAMPS} | {"device": device}
            if scenario_id:
                kind = KINDS.get(str(raw.get("kind")))
                raw["scenario"] = scenario_id if kind and kind.scope == "scenario" else None
        action = self._allowed(raw, self._caller.post)
        parsed = action.as_json()
        body = self._short_enough(_encode(parsed))
        return Checked(action, entry_for(body, signing.sign(self._key_of(device or signing.DESK), body), parsed))

    def signed(self, record: object) -> Checked:
        body, mac = (record.get("body"), record.get("mac")) if isinstance(record, dict) else (None, None)
        if not isinstance(body, str) or not isinstance(mac, str):
            raise RejectedError("A record needs a body and a mac, both text.", "malformed")
        parsed = parse_json(self._short_enough(body))
        if not isinstance(parsed, dict):
            raise RejectedError("A record's body must be a JSON object.", "malformed")
        try:
            return Checked(self._allowed(parsed, self._author(parsed, body, mac)), entry_for(body, mac, parsed))
        except (InputError, RejectedError) as error:
            raise RejectedError(str(error), _code_of(error), parsed.get("id")) from None

    def _author(self, parsed: Json, body: str, mac: str) -> Post:
        device = parsed.get("device")
        if device is not None and not (isinstance(device, str) and device.isascii() and 0 < len(device) <= 400):
            raise InputError("device", f"{quoted(device)} is not a device id")
        if not signing.matches(mac, signing.sign(self._key_of(device or signing.DESK), body)):
            raise RejectedError("The signature is wrong: the record is damaged, or of another event.", "bad_signature")
        return post_of(device) if device else ORGANISER

    def _allowed(self, raw: object, post: Post) -> Action:
        action = read_action(raw, self._ccps)
        if reason := refusal(post, action):
            raise RejectedError(reason, "beyond_role")
        if KINDS[action.kind].scope == "event":
            if action.scenario is not None:
                raise InputError("scenario", f"{action.kind} belongs to the whole event")
        elif action.scenario is None:
            if action.kind not in CORRECTIONS:
                raise InputError("scenario", "is required")
        elif action.scenario not in self._scenarios:
            raise InputError("scenario", f"{quoted(action.scenario)} is not a scenario of this event")
        if action.kind == "scenario_amended":
            read_settings(LIVE_BOOK, action.fields["settings"])
        return action

    @staticmethod
    def _short_enough(body: str) -> str:
        if len(body) > ACTION_BYTES:
            raise RejectedError(f"An action may hold at most {ACTION_BYTES:,} characters.", "malformed")
        return body


def _scenarios_of(caller: Caller) -> set[str]:
    with reading() as connection:
        return scenario_ids(connection, caller.event_id)


def _code_of(error: Exception) -> str:
    if isinstance(error, RejectedError):
        return error.code
    # A restored server may lack a scenario or CCP until the organiser puts it back.
    if isinstance(error, InputError) and error.field in ("scenario", "ccp"):
        return f"unknown_{error.field}"
    return "malformed"


def _or_result(check: Callable[[], Checked], raw: object) -> Checked | Json:
    """A bad action becomes its own result, so it never holds up its batch."""
    try:
        return check()
    except (ValueError, RejectedError, Refusal) as error:
        sent_id = raw.get("id") if isinstance(raw, dict) else getattr(error, "action_id", None)
        message = error.description or "" if isinstance(error, Refusal) else str(error)
        return _rejected(sent_id, message, _code_of(error))


def _rejected(action_id: object, message: str, code: str) -> Json:
    shown = action_id if isinstance(action_id, str | int) else None
    return {"id": shown, "status": "rejected", "message": message, "code": code}


def _store(caller: Caller, items: Sequence[Checked | Json], *, carried: bool = False) -> list[Json]:
    checked = [item for item in items if isinstance(item, Checked)]
    results: list[Json] = []
    if checked:
        with writing() as connection:
            lock_event(connection, caller.event_id)
            is_revoked = _revocation_check(connection, caller) if carried else lambda _: False
            results = _append(connection, caller, checked, is_revoked)
    stored = iter(results)
    return [next(stored) if isinstance(item, Checked) else item for item in items]


def _revocation_check(connection: Connection, caller: Caller) -> Callable[[str], bool]:
    known = cache(partial(revocations, connection, caller.event_id))
    return lambda author: author != caller.grant.device_id and meet_device(connection, caller.event_id, author, known())


def _append(
    connection: Connection, caller: Caller, items: Sequence[Checked], is_revoked: Callable[[str], bool]
) -> list[Json]:
    known = log.known_bodies(connection, caller.event_id, [item.entry.id for item in items])
    new, results = [], []
    for item in items:
        entry, author = item.entry, item.action.device
        if entry.id in known:
            results.append(_repeat_result(item, known[entry.id], caller))
        elif author and is_revoked(author):
            log.hold(connection, caller.event_id, author, entry)
            results.append(_rejected(entry.id, "Its phone is revoked. The organiser can readmit it.", "revoked"))
        else:
            known[entry.id] = entry.body
            new.append(entry)
            results.append({"id": entry.id, "status": "accepted"})
    log.append(connection, caller.event_id, new)
    return results


def _repeat_result(item: Checked, stored: str, caller: Caller) -> Json:
    if stored == item.entry.body or _content(stored, caller) == _content(item.entry.body, caller):
        return {"id": item.entry.id, "status": "duplicate"}
    return _rejected(item.entry.id, "This id is already in the log, with other content.", "id_taken")


def _content(body: str, caller: Caller) -> Action:
    """An action without its stamps, and without what the caller must not be able to guess at."""
    parsed = json.loads(body)
    action = stored_action(parsed if caller.sees_confidential else public_form(parsed) or parsed)
    fields = {name: value for name, value in action.fields.items() if name not in _STAMPS}
    return replace(action, device=None, fields=fields)
