"""Notices to staff. The code calls them messages, because a notice here is a soft conflict."""

from dataclasses import dataclass, field

from umpire.battle.core.action_fields import optional
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import REFEREES, ROLES
from umpire.fields.action_inputs import ActionId
from umpire.fields.inputs import Choice, Text

AUDIENCES = {"referee": "Referees", "marshal": "Marshals", "medic": "Medics", "gate": "Gate staff"}
feature = Feature(phrases={role: name.lower() for role, name in AUDIENCES.items()})


@dataclass(slots=True)
class StaffMessage:
    id: str
    at: int
    device: str | None
    to: str | None
    """A role, or None for all staff."""
    text: str
    seen_by: list[str] = field(default_factory=list)
    """Devices."""


STAFF_MESSAGES = feature.collection("staff_messages", StaffMessage)


def is_for(message: StaffMessage, role: str) -> bool:
    return message.to in (None, "referee" if role in REFEREES else role)


@feature.action(
    REFEREES,
    scope="event",
    fields={"text": Text("Notice", longest=500), "audience": optional(Choice("For", AUDIENCES))},
    words=["notice to {audience:phrase}", "notice to all staff"],
)
def staff_message_sent(context: Context) -> None:
    action, fields = context.action, context.fields
    message = StaffMessage(action.id, action.at, action.device, fields.get("audience"), fields["text"])
    STAFF_MESSAGES.of(context.state)[action.id] = message


@feature.action(ROLES, scope="event", fields={"message": ActionId("Notice")}, words=["notice seen"])
def staff_message_seen(context: Context) -> None:
    message, device = STAFF_MESSAGES.of(context.state).get(context.named_id("message")), context.action.device
    if message and device and device not in message.seen_by:
        message.seen_by.append(device)
