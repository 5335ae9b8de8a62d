"""Restores lost or deleted parts with their ids and tags, or marks them as deleted."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from itertools import count

from sqlalchemy import Connection

from umpire.battle.core.tags import number_key
from umpire.battle.plan_validation import sides_named
from umpire.fields.inputs import Json
from umpire.roster.matching import same_name
from umpire.roster.members import FIRST_SPARE_NUMBER
from umpire.services.absent import AbsentPart, list_absent, read_absent
from umpire.services.caller import Caller
from umpire.services.errors import ConflictError
from umpire.services.events import get_event, writing_event
from umpire.services.log_append import record_drafts
from umpire.services.rosters import find_member
from umpire.store.absent import StoredPart, save_parts
from umpire.store.events import revise_event
from umpire.store.members import list_members, save_members
from umpire.store.scenarios import Scenario, find_scenario, save_scenario


@dataclass
class Restored:
    keys: list[str] = field(default_factory=list)
    renumbered: list[Json] = field(default_factory=list)
    """Members whose number had gone to another, each with his new one."""


def take_back(event_id: str, keys: Collection[str]) -> Restored:
    """Also takes back a scenario's plan, and any scenario or side that is needed. Other keys are skipped."""
    with writing_event(event_id) as connection:
        absent = {part.key: (part.kind, part.details) for part in list_absent(connection, event_id) if part.details}
        wanted = absent.keys() & _with_plans(keys)
        wanted |= absent.keys() & {key.replace("plan:", "scenario:") for key in wanted}
        wanted |= {f"side:{side}" for key in wanted for side in _sides_needed(absent[key][1])}
        restored = Restored([key for key in absent if key in wanted])
        sides, ccps, scenarios, members = (
            [absent[key][1] for key in restored.keys if absent[key][0] == kind]
            for kind in ("side", "ccp", "scenario", "member")
        )
        _restore_sides(connection, event_id, sides, ccps, members)
        for scenario in scenarios:
            if find_scenario(connection, scenario["id"]):
                raise ConflictError(f"{scenario['name']} has the id of another event's scenario.")
            save_scenario(connection, Scenario(**scenario))
        for key in restored.keys:
            if absent[key][0] == "plan":
                _restore_plan(connection, event_id, key.removeprefix("plan:"), absent[key][1])
        restored.renumbered = _restore_members(connection, event_id, members)
        return restored


def leave_out(event_id: str, keys: Collection[str]) -> int:
    """Phones drop them. A scenario's records stay in the log. Returns how many were undecided."""
    with writing_event(event_id) as connection:
        unwanted = _with_plans(keys)
        chosen = [part for part in list_absent(connection, event_id) if part.key in unwanted and part.undecided]
        save_parts(connection, event_id, [StoredPart(p.key, True, p.details, p.revision, p.records) for p in chosen])
        revise_event(connection, event_id)
        return len(chosen)


def namesakes(absent: Iterable[AbsentPart], members: Iterable[Json]) -> dict[str, Json]:
    """Maps the key of a lost member to a member of the same name, who may have been added in his place."""
    named = {same_name(member): member for member in members if member["kind"] != "spare"}
    lost = ((part.key, part.details) for part in absent if part.kind == "member" and not part.deleted)
    return {key: named[same_name(each)] for key, each in lost if each and same_name(each) in named}


def link_to(caller: Caller, key: str, member_id: str) -> Json:
    """Links a lost member's tag to this member of the roster, and returns the latter."""
    member = find_member(caller.event_id, member_id)
    for part in read_absent(caller.event_id):
        if part.key == key and part.kind == "member" and part.details:
            record_drafts(caller, [{"kind": "linked", "subject": part.details["tag"], "to": member["tag"]}])
            leave_out(caller.event_id, [key])
            return member
    raise ConflictError("That one is no longer missing, so nothing was linked.")


def read_removed(event_id: str) -> list[Json]:
    return [part.details for part in read_absent(event_id) if part.kind == "member" and part.deleted and part.details]


def put_back(event_id: str, member_id: str) -> tuple[Json, bool]:
    """The member, and whether he needed a new number."""
    restored = take_back(event_id, [f"member:{member_id}"])
    return find_member(event_id, member_id), bool(restored.renumbered)


def _with_plans(keys: Collection[str]) -> set[str]:
    return {*keys, *(key.replace("scenario:", "plan:") for key in keys)}


def _sides_needed(details: Json) -> set[str | None]:
    return {details.get("side"), *sides_named(details.get("plan"))}


def _restore_plan(connection: Connection, event_id: str, scenario_id: str, details: Json) -> None:
    scenario = find_scenario(connection, scenario_id)
    if scenario is None or scenario.event_id != event_id:
        raise ConflictError(f"{details['name']} has no scenario to go back to.")
    save_scenario(connection, replace(scenario, plan=details["plan"]))


def _restore_sides(connection: Connection, event_id: str, sides: list[Json], ccps: list[Json], men: list[Json]) -> None:
    event = get_event(connection, event_id)
    side_ids = {side["id"] for side in (*event.sides, *sides)}
    for each in (*ccps, *men):
        if each.get("side") not in (None, *side_ids):
            raise ConflictError(f"{each['name']} is of the side {each['side']}, which this event does not have.")
    if sides or ccps:
        revise_event(connection, event_id, sides=[*event.sides, *sides], ccps=[*event.ccps, *ccps])


def _restore_members(connection: Connection, event_id: str, members: list[Json]) -> list[Json]:
    """Returns those who needed a new number."""
    roster = list_members(connection, event_id)
    tags = {member["tag"]: member["id"] for member in roster}
    holders = {number_key(member["number"]): member["id"] for member in roster}
    members = sorted(members, key=lambda member: (len(member["number"]), member["number"]))
    for member in members:
        if tags.setdefault(member["tag"], member["id"]) != member["id"]:
            raise ConflictError(f"The tag of number {member['number']} is another's, so nothing was taken back.")
        holders.setdefault(number_key(member["number"]), member["id"])
    renumbered = [member for member in members if holders[number_key(member["number"])] != member["id"]]
    for member in renumbered:
        numbers = map(str, count(FIRST_SPARE_NUMBER if member["kind"] == "spare" else 1))
        member["number"] = next(number for number in numbers if number not in holders)
        holders[member["number"]] = member["id"]
    save_members(connection, event_id, members)
    return renumbered
