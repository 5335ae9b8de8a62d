"""Runs one action's effect, if its subject is in a position to be affected."""

from umpire.battle.core.aliases import id_of
from umpire.battle.core.context import Context, Objection
from umpire.battle.core.feature import Kind
from umpire.battle.core.statuses import become, check_in, subject_named
from umpire.battle.core.subjects import AWAY, Subject, VehicleFacts

OBJECTIONS = {
    "removed": Objection(
        "I.3.1", "{name} has been ejected.", "Keep him out of play and call a referee. He can still sign out."
    ),
    "withdrawn": Objection("III.1.3", "{name} has been withdrawn by its owner.", "Check it in again first."),
    "out": Objection(
        "I.0",
        "{name} has no life left, and is out.",
        "Keep him out of play. Only a referee can grant him a life.",
        can_stand=False,
    ),
    "not_a_man": Objection("III.2", "{name} is a vehicle.", "Check the tag.", can_stand=False),
    "not_a_vehicle": Objection("III.2", "{name} is not a vehicle.", "Check the tag.", can_stand=False),
}


def take_effect(context: Context, kind: Kind) -> None:
    _cancel_sign_outs(context, kind)
    if kind.target is None:
        kind.effect(context)
    elif context.action.subject is not None:
        subject = subject_named(context, context.action.subject)
        subject.name = subject.name or context.fields.get("label")
        if kind.target == "anyone" or (_is_on_the_field(context, kind, subject) and _fits(context, kind, subject)):
            kind.effect(context, subject)


def _cancel_sign_outs(context: Context, kind: Kind) -> None:
    for name in kind.shown_present(context.action):
        subject = context.state.subjects.get(id_of(context.state.aliases, name))
        if subject and subject.presence == "signed_out":
            subject.presence = "checked_in"


def _is_on_the_field(context: Context, kind: Kind, subject: Subject) -> bool:
    status = subject.status
    if status not in AWAY and status != "out":
        return True
    if status == "out":
        # Another scan at a CCP changes nothing, but its record holds the time that he was told.
        if context.action.kind in ("arrived", "acknowledged"):
            return True
        context.stopped_by("out" if kind.shows == "in_play" else None, subject)
        return False
    if kind.shows != "in_play" or (status != "off_field" and context.stopped_by(status, subject)):
        return False
    if status == "removed":
        become(context, subject, "in_play")
    check_in(context, subject)
    return not subject.out


def _fits(context: Context, kind: Kind, subject: Subject) -> bool:
    """A tag that nobody has registered becomes a vehicle when it is first treated as one."""
    unregistered = subject.role is None and subject.vehicle is None
    if unregistered and kind.target == "vehicle" and subject.status in ("in_play", "ready"):
        subject.vehicle = VehicleFacts()
    if kind.target == ("man" if subject.vehicle else "vehicle"):
        return not context.stopped_by("not_a_man" if subject.vehicle else "not_a_vehicle", subject)
    return True
