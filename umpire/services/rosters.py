"""Reading the roster, and changing one member of it."""

import secrets
from collections.abc import Callable, Mapping

from sqlalchemy import Connection

from umpire.battle.core.tags import new_tag
from umpire.fields.inputs import InputError, Json, quoted
from umpire.roster.changes import Changes
from umpire.roster.entries import read_entry
from umpire.roster.members import Roster
from umpire.roster.words import Vocabulary
from umpire.rulebooks.loader import LIVE_BOOK, load
from umpire.rules.tmhs.chart import Chart
from umpire.services.absent import lost_members
from umpire.services.amendments import as_amended, rulebook_of
from umpire.services.errors import ConflictError, SizeLimitError, unknown
from umpire.services.events import get_event, writing_event
from umpire.services.log_queries import list_standing, read_standing
from umpire.store import members
from umpire.store.database import reading, snapshot
from umpire.store.scenarios import list_scenarios

MOST_MEMBERS = 60_000


def read_members(event_id: str) -> list[Json]:
    with reading() as connection:
        return members.list_members(connection, event_id)


def find_member(event_id: str, member_id: str) -> Json:
    return _member_in(read_members(event_id), member_id)


def vocabulary_of(event_id: str, taught: Mapping[str, str] | None = None) -> Vocabulary:
    """The event's sides, and the vehicles of the starter chart and of every scenario's own."""
    with snapshot() as connection:
        scenarios = list_scenarios(connection, event_id)
        amendments = list_standing(connection, event_id, ["scenario_amended"])
        amended = [as_amended(each, (a for a in amendments if a.scenario == each.id)) for each in scenarios]
        books = [load(LIVE_BOOK), *map(rulebook_of, scenarios + amended)]
        models = [model for book in books for model in Chart(book.numbers).vehicles.values()]
        return Vocabulary(get_event(connection, event_id).sides, models, taught or {})


def add_member(event_id: str, values: Json) -> Json:
    entry = _entry(values, vocabulary_of(event_id), vehicle=values.get("kind") == "vehicle")
    return _apply(event_id, lambda roster, _: roster.add(entry)).only_member


def edit_member(event_id: str, member_id: str, values: Json) -> Json:
    """The change applies to past scenarios too. The tag stays."""
    vocabulary = vocabulary_of(event_id)

    def edit(roster: Roster, everyone: list[Json]) -> Changes:
        member = _member_in(everyone, member_id)
        if member["kind"] == "spare":
            raise ConflictError(f"To give out this spare, add someone with the number {member['number']}.")
        known = {"name": member["name"], **values}
        return roster.edit(member, _entry(known, vocabulary, vehicle=member["kind"] == "vehicle"))

    return _apply(event_id, edit).only_member


def remove_member(event_id: str, member_id: str) -> Json:
    with writing_event(event_id) as connection:
        member = _member_in(members.list_members(connection, event_id), member_id)
        members.remove_member(connection, event_id, member_id)
        return member


def add_spares(event_id: str, how_many: int) -> list[Json]:
    return _apply(event_id, lambda roster, _: roster.add_spares(how_many)).added


def handed_out_tags(event_id: str) -> set[str]:
    """The tags that the log gives to a walk-on or in place of a lost one."""
    actions = read_standing(event_id, ("walk_on", "vehicle_registered", "tag_replaced"))
    return {action.fields.get("tag", action.subject) for action in actions}


def load_roster(connection: Connection, event_id: str, everyone: list[Json], handed_out: set[str]) -> Roster:
    prefix = get_event(connection, event_id).tag_prefix
    return Roster(everyone, lambda: new_tag(prefix, secrets.randbelow), handed_out, lost_members(connection, event_id))


def save_changes(connection: Connection, event_id: str, everyone: list[Json], changes: Changes) -> None:
    if len(everyone) + len(changes.added) > MOST_MEMBERS:
        raise SizeLimitError(f"An event can have at most {MOST_MEMBERS:,} people, vehicles and spares.")
    members.save_members(connection, event_id, [*changes.changed, *changes.added])


def _apply(event_id: str, change: Callable[[Roster, list[Json]], Changes]) -> Changes:
    handed_out = handed_out_tags(event_id)
    with writing_event(event_id) as connection:
        everyone = members.list_members(connection, event_id)
        changes = change(load_roster(connection, event_id, everyone, handed_out), everyone)
        save_changes(connection, event_id, everyone, changes)
        return changes


def _member_in(everyone: list[Json], member_id: str) -> Json:
    for member in everyone:
        if member["id"] == member_id:
            return member
    raise unknown("person, vehicle or spare", member_id)


def _entry(values: Json, vocabulary: Vocabulary, *, vehicle: bool) -> Json:
    """Typed values are read as a spreadsheet's cells are, so the same rules apply to both."""
    cells = {name: "" if value is None else str(value) for name, value in values.items()}
    if cells.get("model") and vocabulary.model(cells["model"]) is None:
        raise InputError("model", f"{quoted(cells['model'])} is not in the penetration chart")
    return read_entry(cells, vocabulary, vehicle=vehicle)
