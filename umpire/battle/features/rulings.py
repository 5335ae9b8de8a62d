"""Rulings that a referee has recorded, and his overrides of them."""

from dataclasses import dataclass

from umpire.battle.core.action_fields import RULING, TAG, optional, short_text
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import REFEREES
from umpire.battle.core.statuses import subject_named
from umpire.battle.features.vehicles import note_call
from umpire.fields.action_inputs import ActionId
from umpire.fields.inputs import Text

feature = Feature()


@dataclass(slots=True)
class RecordedRuling:
    action: str
    at: int
    ruling: str
    outcome: str
    call: str
    override: str | None
    """The reason, where a referee put his own outcome in place of the verdict's."""


RECORDED_RULINGS = feature.collection("rulings", RecordedRuling)


@feature.action(
    REFEREES,
    fields={
        "subject": optional(TAG),
        **RULING,
        "outcome": optional(short_text("The referee's own outcome, with an override")),
    },
    words=["ruling overridden: {outcome:code}", "ruling: {verdict:call}", "ruling: {ruling:code}"],
)
def ruled(context: Context) -> None:
    fields = context.fields
    given, call = (_text(fields["verdict"].get(name)) for name in ("outcome", "call"))
    outcome = fields.get("outcome", given) if "override" in fields else given
    ruling = RecordedRuling(context.action.id, context.at, fields["ruling"], outcome, call, fields.get("override"))
    RECORDED_RULINGS.of(context.state)[ruling.action] = ruling
    subject = subject_named(context, context.action.subject) if context.action.subject else None
    if subject and subject.vehicle and outcome in ("kill", "driven_off", "no_effect"):
        note_call(context, subject, outcome)


@feature.action(
    REFEREES,
    fields={"action": ActionId("Ruling"), "outcome": short_text("Outcome"), "reason": Text("Reason")},
    words=["ruling changed to {outcome:code}: {reason}"],
)
def overruled(context: Context) -> None:
    if ruling := RECORDED_RULINGS.of(context.state).get(context.named_id("action")):
        ruling.outcome, ruling.override = context.fields["outcome"], context.fields["reason"]


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""
