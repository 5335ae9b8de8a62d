"""Gathers what the briefing, the board, the roll call, the report and the exports are drawn from."""

from collections.abc import Collection, Iterable, Iterator

from flask import Response

from umpire.battle.core.setup import Setup
from umpire.reports.briefing import Briefing, build_briefing
from umpire.reports.event_snapshot import EventSnapshot
from umpire.reports.exports import log_rows, roster_rows
from umpire.reports.phone_status import PhoneStatus
from umpire.reports.spreadsheets import FORMATS, Row
from umpire.rulebooks.loader import LIVE_BOOK, load
from umpire.services import clock
from umpire.services.absent import read_absent
from umpire.services.log_queries import read_standing
from umpire.services.replay_input import read_replay_input
from umpire.services.scenarios import get_scenario
from umpire.services.setups import setup_json
from umpire.store.database import reading, snapshot
from umpire.store.devices import list_devices
from umpire.store.log import list_held
from umpire.web.access import Caller

EXPORTS = {"log": log_rows, "roster": roster_rows}
_ROWS_BETWEEN_YIELDS = 500


def read_snapshot(caller: Caller) -> EventSnapshot:
    """As much of the event as this caller may know."""
    # Phones first: one that reports in between must not vouch for records that we have not read.
    phones = read_phones(caller.event_id)
    lost = sum(not part.deleted for part in read_absent(caller.event_id))
    battles = read_replay_input(caller.event_id, confidential=caller.sees_confidential)
    return EventSnapshot(battles.setup, battles.actions, phones, clock.now(), lost)


def read_partial_snapshot(event_id: str, kinds: Collection[str]) -> EventSnapshot:
    """The organiser's, with only a few kinds of action. It is quick however long the log."""
    with snapshot() as connection:
        setup = Setup.from_json(setup_json(connection, event_id, confidential=True))
    return EventSnapshot(setup, read_standing(event_id, kinds), (), clock.now())


def read_phones(event_id: str) -> list[PhoneStatus]:
    with snapshot() as connection:
        devices, held = list_devices(connection, event_id), list_held(connection, event_id)
    return [
        PhoneStatus(
            each.id, each.name, each.revoked, each.readiness or {}, each.reported_at, len(held.get(each.id, ()))
        )
        for each in devices
    ]


def read_briefing(event: EventSnapshot, scenario_id: str) -> Briefing:
    with reading() as connection:
        book = get_scenario(connection, scenario_id).book
    return build_briefing(event, scenario_id, load(LIVE_BOOK, numbers=book))


def export_file(caller: Caller, what: str, ending: str) -> Response:
    """`what` is one of `EXPORTS`, and `ending` one of `FORMATS`."""
    media_type, write = FORMATS[ending]
    response = Response(write(_yielding(EXPORTS[what](read_snapshot(caller))), what.capitalize()), mimetype=media_type)
    response.headers.set("Content-Disposition", "attachment", filename=f"{what}-{caller.event_id}.{ending}")
    return response


def _yielding(rows: Iterable[Row]) -> Iterator[Row]:
    for place, row in enumerate(rows):
        if place % _ROWS_BETWEEN_YIELDS == 0:
            clock.yield_to_others()
        yield row
