"""Reading the log from a cursor. A cursor is the event's epoch and a position."""

import json
import re
from typing import NamedTuple

from umpire.battle.core.privacy import is_unsafe_on_old_app, public_form
from umpire.fields.inputs import InputError, quoted
from umpire.services.caller import Caller
from umpire.services.events import get_event
from umpire.store.database import reading, writing
from umpire.store.events import start_new_epoch
from umpire.store.log import Record, read_page

PAGE_SIZE = 1_000
_WITHOUT_PLAN = "-w"
"""Ends a cursor behind which a referee's phone was given the plan's actions in their withheld form."""
_CURSOR = re.compile(r"([0-9a-f]{16})-([0-9]{1,9})")


class LogPage(NamedTuple):
    epoch: str
    records: list[Record]
    cursor: str
    more: bool


def read_log_page(caller: Caller, cursor: str | None, scenario_id: str | None = None) -> LogPage:
    """A cursor from before a restore starts again at the beginning."""
    epoch, after = _position(caller, cursor)
    if after == caller.grant.head:
        return LogPage(epoch, [], f"{epoch}-{after}", more=False)
    with reading() as connection:
        page = read_page(
            connection,
            caller.event_id,
            after,
            PAGE_SIZE,
            scenario_id=scenario_id,
            confidential=caller.sees_confidential,
        )
    # A scenario's last page also passes over the other scenarios' records.
    position = page.position if page.more else max(page.position, caller.grant.head)
    return LogPage(epoch, page.records, f"{epoch}-{position}", page.more)


def read_record_page(caller: Caller, cursor: str | None, *, by_old_app: bool) -> LogPage:
    """The app of release 1.0 would relay the plan's actions and incidents' spots, so it gets them withheld.

    Once that phone has a later app, its cursor starts again at the beginning.
    """
    if not by_old_app:
        return read_log_page(caller, None if cursor and cursor.endswith(_WITHOUT_PLAN) else cursor)
    page = read_log_page(caller, cursor and cursor.removesuffix(_WITHOUT_PLAN))
    if not caller.sees_confidential:
        return page
    return page._replace(records=list(map(_without_plan, page.records)), cursor=page.cursor + _WITHOUT_PLAN)


def _without_plan(record: Record) -> Record:
    body = json.loads(record.body)
    return Record(json.dumps(public_form(body), separators=(",", ":")), None) if is_unsafe_on_old_app(body) else record


def _position(caller: Caller, cursor: str | None) -> tuple[str, int]:
    epoch = caller.grant.epoch
    if not cursor:
        return epoch, 0
    match = _CURSOR.fullmatch(cursor)
    if match is None:
        raise InputError("after", f"{quoted(cursor)} is not a cursor that this server gave")
    if match[1] != epoch:
        return epoch, 0
    if int(match[2]) <= caller.grant.head:
        return epoch, int(match[2])
    # A cursor from beyond the end: someone has copied an older database into place by hand.
    with writing() as connection:
        start_new_epoch(connection, caller.event_id)
        return get_event(connection, caller.event_id).epoch, 0
