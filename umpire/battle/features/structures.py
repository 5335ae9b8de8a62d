"""Bridges, buildings and fortifications (V.3)."""

from dataclasses import dataclass

from umpire.battle.core.action_fields import TAGS, one_of, optional, short_text
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import REFEREES
from umpire.battle.core.statuses import subject_named
from umpire.battle.core.subjects import FIGHTING
from umpire.battle.features.casualties import fall
from umpire.battle.features.vehicles import knocked_out
from umpire.fields.action_inputs import ActionId, Amount

feature = Feature()
feature.objection(
    "demolition_outside_play", "V.3.2", "Structures are destroyed only during play.", "Wait for the start."
)
feature.objection("will_not_burn", "V.3.5", "Only a wooden bridge can be burnt.", "Use a charge.")
feature.objection("petrol_short", "V.3.5", "That is too little water marked as petrol.", "Fetch more, or use a charge.")


@dataclass(slots=True)
class Structure:
    id: str
    name: str
    structure: str
    destroyed_at: int
    repaired_at: int | None = None


STRUCTURES = feature.collection("structures", Structure)


@feature.action(
    REFEREES,
    fields={
        "name": short_text("Name"),
        "structure": one_of("Structure", "bridge", "wooden_bridge", "building", "fortification"),
        "method": one_of("Method", "charge", "burning"),
        "gallons": optional(Amount("Water marked as petrol before play", unit="gallons")),
        "inside": TAGS,
    },
    bystanders={"inside": "inside {name} when it was destroyed"},
    words=["destroyed: {name}"],
)
def structure_destroyed(context: Context) -> None:
    if context.stopped_by(_against_demolition(context)):
        return
    structure = Structure(context.action.id, context.fields["name"], context.fields["structure"], context.at)
    STRUCTURES.of(context.state)[structure.id] = structure
    for name in context.fields.get("inside", ()):
        occupant = subject_named(context, name)
        if occupant.status in FIGHTING:
            (knocked_out if occupant.vehicle else fall)(context, occupant)


def _against_demolition(context: Context) -> str | None:
    if not context.during_play:
        return "demolition_outside_play"
    if context.fields["method"] != "burning":
        return None
    if context.fields["structure"] != "wooden_bridge":
        return "will_not_burn"
    return "petrol_short" if context.fields.get("gallons", 0) < context.state.numbers["bridge_gallons"] else None


@feature.action(REFEREES, fields={"structure": ActionId("Structure")})
def structure_repaired(context: Context) -> None:
    structure = STRUCTURES.of(context.state).get(context.named_id("structure"))
    if structure and structure.repaired_at is None:
        structure.repaired_at = context.at
