"""The demo event: a made-up battle in progress, built through the same services as a real one."""

import json
import os
import time
from pathlib import Path

from umpire.battle.core.posts import ORGANISER
from umpire.demo import roster, script
from umpire.demo.plans import PLANS
from umpire.demo.record_writer import PHONES, RecordWriter
from umpire.demo.site_map import add_map
from umpire.fields.times import MINUTE
from umpire.roster.choices import Corrections
from umpire.services import clock, events, log_append, rosters, scenarios, staff
from umpire.services.caller import Caller
from umpire.services.plans import save_plan
from umpire.services.readiness import save_report
from umpire.services.roster_import import import_roster
from umpire.services.schemas import time_zones
from umpire.store.database import reading
from umpire.store.events import Event, list_events
from umpire.store.tokens import Grant

_CODE_HOURS = 7 * 24


def start_demo() -> Event:
    """Replaces any earlier demo, so that the battle is in progress now."""
    with reading() as connection:
        earlier = [event.id for event in list_events(connection) if event.demo]
    for event_id in earlier:
        events.delete_event(event_id)
    event = events.create_event("Demo: Operation Hedgerow", _local_zone(), demo=True)
    events.change_event(event.id, roster.SITE)
    for content in (roster.people_csv(), roster.VEHICLES_CSV):
        import_roster(event.id, content.encode(), Corrections())
    rosters.add_spares(event.id, roster.SPARES)
    log = RecordWriter(clock.now(), rosters.read_members(event.id))
    for plan, play in script.SCENARIOS:
        times = {name: log.time(plan[name]) for name in ("starts_at", "ends_at")}
        scenario = scenarios.create_scenario(event.id, {**plan, **times})
        if scenario.name in PLANS:
            save_plan(scenario.id, PLANS[scenario.name])
        play(log.for_scenario(scenario))
    add_map(event.id)
    _submit(events.read_event(event.id), log)
    return events.read_event(event.id)


def demo_links(event: Event, url: str) -> dict[str, str]:
    """A link for each role. They open only this event."""

    def code(role: str, ccp: str | None = None) -> str:
        return staff.create_join_code(event.id, role, ccp, _CODE_HOURS).code

    return {
        "Referee": f"{url}/#/join/{code('referee')}",
        "CCP marshal": f"{url}/#/join/{code('marshal', 'allied')}",
        "Organiser": f"{url}/desk/sign-in?code={code('organiser')}&next=/desk/events/{event.id}/board",
    }


def _submit(event: Event, log: RecordWriter) -> None:
    grant = Grant(event.id, None, None, event.id, event.secret, json.dumps(event.ccps), event.epoch, event.revision, 0)
    for result in log_append.append_signed(Caller(ORGANISER, grant), log.signed_records(event.secret)):
        if result["status"] != "accepted":
            raise RuntimeError(f"The demo holds a record that the server refuses: {result}")
    for device, phone in PHONES.items():
        staff.change_device(event.id, device, name=phone.name)
    ready = {"app_cached": True, "camera": True, "storage": True, "clock_offset_ms": 0, "unsent": 0, "rejected": 0}
    ready["revision"] = events.read_event(event.id).revision
    for device, phone in PHONES.items():
        report = {**ready, "count": log.count(device), "scenario_version": log.version}
        save_report(event.id, device, report, log.now - phone.minutes_silent * MINUTE)


def _local_zone() -> str:
    """This machine's time zone, so that the demo's times match its clock."""
    names = (os.environ.get("TZ", "").lstrip(":"), str(Path("/etc/localtime").resolve()).partition("zoneinfo/")[2])
    # Windows names its zones in another way, so there only the offset is matched.
    by_offset = f"Etc/GMT{-time.localtime().tm_gmtoff / 3_600:+g}"
    return next((name for name in (*names, by_offset) if name in time_zones()), "UTC")
