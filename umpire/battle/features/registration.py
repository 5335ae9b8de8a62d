"""Who is here, on which side and under which tag."""

from dataclasses import replace

from umpire.battle.core.action_fields import SIDE, TAG, one_of, optional, short_text
from umpire.battle.core.aliases import id_of, link_ends, number_of
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import GATE, ROLES
from umpire.battle.core.statuses import check_in
from umpire.battle.core.subjects import Subject, VehicleFacts
from umpire.fields.inputs import Flag

feature = Feature()
feature.objection("tag_taken", "I.0", "That tag already belongs to {name}.", "Use a spare tag.", can_stand=False)
feature.objection(
    "link_beyond_role",
    "I.0",
    "{name} has been registered or ejected, so this post cannot make him another man.",
    "Ask a referee to link them.",
    can_stand=False,
)
feature.objection(
    "unknown_side",
    "I.0",
    "The action on {name} needs one of this event's sides.",
    "Record it again with the side.",
    can_stand=False,
)


@feature.action_on(
    "anyone",
    GATE,
    scope="event",
    fields={
        "name": short_text("Name"),
        "side": optional(SIDE),
        "unit": optional(short_text("Unit")),
        "role": optional(one_of("Role", "soldier", "medic", "civilian", "partisan")),
        "airborne": optional(Flag("Airborne")),
    },
    words=["registered at the gate[ ({side:side})]"],
)
def walk_on(context: Context, man: Subject) -> None:
    fields = context.fields
    taken = man.vehicle or (man.role is not None and man.name != fields["name"])
    if context.stopped_by("tag_taken" if taken else _against_side(context), man):
        return
    man.name, man.side, man.unit = fields["name"], fields.get("side"), fields.get("unit", "")
    man.role, man.airborne = fields.get("role", "soldier"), fields.get("airborne", False)
    check_in(context, man)


@feature.action_on(
    "anyone",
    GATE,
    scope="event",
    fields={
        "name": optional(short_text("Name")),
        "side": optional(SIDE),
        "category": optional(one_of("Class", "unarmoured", "half_track", "carrier", "armoured_car", "tank")),
        "capture_consent": Flag("The owner allows capture"),
        "projectile_consent": Flag("The owner allows projectiles"),
    },
    words=["owner's consents noted. Capture: {capture_consent:flag}. Projectiles: {projectile_consent:flag}"],
)
def vehicle_registered(context: Context, vehicle: Subject) -> None:
    """Gives a spare tag to a vehicle, or takes an owner's new answers."""
    if context.stopped_by("tag_taken" if vehicle.role else _against_side(context), vehicle):
        return
    fields, facts = context.fields, vehicle.vehicle or VehicleFacts()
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


@feature.action_on(
    "anyone", (*GATE, "marshal"), scope="event", shows="nothing", fields={"side": SIDE}, words=["moved to {side:side}"]
)
def side_changed(context: Context, subject: Subject) -> None:
    if context.stopped_by(_against_side(context), subject):
        return
    subject.side = context.fields["side"]
    if subject.vehicle:
        subject.vehicle = replace(subject.vehicle, owner_side=subject.side)


def _against_side(context: Context) -> str | None:
    return "unknown_side" if "side" in context.fields and context.fields["side"] not in context.setup.sides else None


@feature.action_on(
    "anyone",
    ROLES,
    scope="event",
    shows="nothing",
    retroactive=True,
    fields={"to": TAG},
    words=["earlier records linked to {to:who}"],
)
def linked(context: Context, subject: Subject) -> None:
    """`build_aliases` has already made the link, unless the tag is someone else's."""
    _is_linked(context, subject)


@feature.action_on(
    "anyone", (*GATE, "marshal"), scope="event", retroactive=True, fields={"tag": TAG}, words=["given a new tag"]
)
def tag_replaced(context: Context, subject: Subject) -> None:
    new = context.fields["tag"]
    if _is_linked(context, subject) and new != subject.tag:
        kept = tuple(tag for tag in subject.retired if tag != new) if new in subject.retired else subject.retired
        subject.retired = (*kept, subject.tag)
        subject.tag, subject.number = new, number_of(context.state.aliases, new)


def _is_linked(context: Context, subject: Subject) -> bool:
    alias, owner = (id_of(context.state.aliases, name) for name in link_ends(context.action))
    objection = "tag_taken" if alias in context.state.aliases.on_roster else "link_beyond_role"
    return alias == owner or not context.stopped_by(objection, context.state.subjects.get(alias, subject))
