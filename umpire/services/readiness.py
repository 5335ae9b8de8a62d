"""Phones' readiness reports, and the current setup that the desk compares them with."""

from sqlalchemy import Connection

from umpire.fields.inputs import Json
from umpire.reports.phone_status import LatestSetup
from umpire.services import clock
from umpire.services.log_queries import read_standing
from umpire.services.setups import setup_json, without_book
from umpire.services.signing import digest
from umpire.store.database import snapshot, writing
from umpire.store.devices import list_reports, save_readiness
from umpire.store.maps import find_map


def save_report(event_id: str, device_id: str, report: Json, now: int) -> None:
    """Stores it with a digest of the setup at the revision that it names."""
    with snapshot() as connection:
        setup_digest = _digest_of_revision(connection, event_id, report.get("revision"))
    with writing() as connection:
        save_readiness(connection, event_id, device_id, {**report, "setup_digest": setup_digest}, now)


def read_latest(event_id: str) -> LatestSetup:
    with snapshot() as connection:
        setup = _setup_with_map(connection, event_id)
    amendments = read_standing(event_id, ["scenario_amended"])
    return LatestSetup(
        now=clock.now(),
        revision=setup["revision"],
        setup_digest=_digest(setup),
        amendment_id=amendments[-1].id if amendments else None,
        people=len(setup["people"]),
        scenarios=len(setup["scenarios"]),
    )


def _digest_of_revision(connection: Connection, event_id: str, revision: int | None) -> str | None:
    for earlier in list_reports(connection, event_id):
        if earlier.get("revision") == revision and earlier.get("setup_digest"):
            return str(earlier["setup_digest"])
    setup = _setup_with_map(connection, event_id)
    return _digest(setup) if setup["revision"] == revision else None


def _setup_with_map(connection: Connection, event_id: str) -> Json:
    setup, stored = setup_json(connection, event_id, confidential=True), find_map(connection, event_id)
    return {**setup, "map": [stored.version, stored.pins]} if stored else setup


def _digest(setup: Json) -> str:
    """Leaves out the list of phones, so that one phone's joining does not make the others out of date."""
    content = {name: part for name, part in without_book(setup).items() if name not in ("revision", "devices")}
    return digest(content)[:16]
