"""Who is here, on which side and under which tag. These actions belong to the whole event."""

from dataclasses import replace

from umpire.battle.core.aliases import id_of, link_ends, number_of
from umpire.battle.core.clocks import wait_ends
from umpire.battle.core.context import Turn
from umpire.battle.core.presence import is_sign_out
from umpire.battle.core.statuses import become
from umpire.battle.core.subjects import Subject, VehicleFacts
from umpire.fields.times import end_of_day


def walk_on(turn: Turn, man: Subject) -> None:
    fields = turn.fields
    taken = man.vehicle or (man.role is not None and man.name != fields["name"])
    if turn.stopped_by("tag_taken" if taken else _against_side(turn), man):
        return
    man.name, man.side, man.unit = fields["name"], fields.get("side"), fields.get("unit", "")
    man.role, man.airborne = fields.get("role", "soldier"), fields.get("airborne", False)
    checked_in(turn, man)


def vehicle_registered(turn: Turn, vehicle: Subject) -> None:
    """Gives a spare tag to a vehicle, or takes an owner's new answers."""
    if turn.stopped_by("tag_taken" if vehicle.role else _against_side(turn), vehicle):
        return
    fields, facts = turn.fields, vehicle.vehicle or VehicleFacts()
    vehicle.name = fields.get("name", vehicle.name)
    vehicle.vehicle = replace(
        facts,
        category=fields.get("category", facts.category),
        capture_consent=fields["capture_consent"],
        projectile_consent=fields["projectile_consent"],
        owner_side=fields.get("side", facts.owner_side),
    )
    if "side" in fields or not fields["capture_consent"]:
        vehicle.side = vehicle.vehicle.owner_side


def side_changed(turn: Turn, subject: Subject) -> None:
    if turn.stopped_by(_against_side(turn), subject):
        return
    subject.side = turn.fields["side"]
    if subject.vehicle:
        subject.vehicle = replace(subject.vehicle, owner_side=subject.side)


def _against_side(turn: Turn) -> str | None:
    return "unknown_side" if "side" in turn.fields and turn.fields["side"] not in turn.setup.sides else None


def linked(turn: Turn, subject: Subject) -> None:
    """The directory has already made the link, unless the tag is someone else's."""
    _is_linked(turn, subject)


def tag_replaced(turn: Turn, subject: Subject) -> None:
    new = turn.fields["tag"]
    if _is_linked(turn, subject) and new != subject.tag:
        subject.retired = (*(tag for tag in subject.retired if tag != new), subject.tag)
        subject.tag, subject.number = new, number_of(turn.state.directory, new)


def _is_linked(turn: Turn, subject: Subject) -> bool:
    alias, owner = (id_of(turn.state.directory, name) for name in link_ends(turn.action))
    objection = "tag_taken" if alias in turn.state.directory.on_roster else "link_beyond_role"
    return alias == owner or not turn.stopped_by(objection, turn.state.subjects.get(alias, subject))


def checked_in(turn: Turn, subject: Subject) -> None:
    """A wait at the CCP that he left unfinished resumes."""
    if subject.status == "removed" and turn.stopped_by("removed", subject):
        return
    subject.presence, subject.left_play = "checked_in", False
    if subject.status == "off_field" and subject.stay and subject.clock:
        due = wait_ends(turn.state.pauses, subject.clock)
        if due is None or due > turn.at:
            become(turn, subject, "at_ccp", subject.clock, subject.stay)
    if subject.status in ("off_field", "removed", "withdrawn"):
        become(turn, subject, "in_play")


def signed_out(turn: Turn, subject: Subject) -> None:
    subject.presence, subject.left_play = "signed_out" if is_sign_out(turn.action) else "checked_in", True
    if subject.status == "at_ccp":
        become(turn, subject, "off_field", subject.clock, subject.stay)
    elif subject.status not in ("off_field", "removed"):
        become(turn, subject, "off_field")


def withdrawn(turn: Turn, vehicle: Subject) -> None:
    if vehicle.status not in ("withdrawn", "removed", "off_field"):
        become(turn, vehicle, "withdrawn")


def ejected(turn: Turn, subject: Subject) -> None:
    if subject.status == "removed" and subject.clock is None:
        return
    for_the_day = turn.fields["scope"] == "day"
    clock = turn.clock(end_of_day(turn.at, turn.setup.timezone) - turn.at) if for_the_day else None
    become(turn, subject, "removed", clock, reason=turn.fields.get("ground"))


def ejection_lifted(turn: Turn, subject: Subject) -> None:
    if subject.status == "removed":
        become(turn, subject, "off_field" if subject.left_play else "in_play")
