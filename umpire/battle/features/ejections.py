"""Ejecting someone for the day or for the event."""

from umpire.battle.core.action_fields import one_of, optional
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import REFEREES
from umpire.battle.core.statuses import become
from umpire.battle.core.subjects import Subject
from umpire.fields.inputs import Text
from umpire.fields.times import end_of_day

feature = Feature()


@feature.action_on(
    "anyone",
    REFEREES,
    scope="event",
    fields={
        "scope": one_of("For", "event", "day"),
        "ground": optional(one_of("Ground", "uncooperative_prisoner", "vehicle_abuse", "false_answer")),
        "reason": optional(Text("Reason")),
    },
    words=["ejected for the {scope}"],
)
def ejected(context: Context, subject: Subject) -> None:
    if subject.status == "removed" and subject.clock is None:
        return
    for_the_day = context.fields["scope"] == "day"
    clock = context.clock(end_of_day(context.at, context.setup.timezone) - context.at) if for_the_day else None
    become(context, subject, "removed", clock, reason=context.fields.get("ground"))


@feature.action_on("anyone", REFEREES, scope="event", shows="nothing")
def ejection_lifted(context: Context, subject: Subject) -> None:
    if subject.status == "removed":
        become(context, subject, "off_field" if subject.left_play else "in_play")
