"""Parachute and glider drops (IV.2.1)."""

from umpire.battle.core.action_fields import one_of
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import REFEREES
from umpire.battle.core.statuses import become
from umpire.battle.core.subjects import FIGHTING, Subject
from umpire.fields.times import SECOND

feature = Feature()
feature.objection("drop_casualty", "IV.2.1.2", "{name} is out of action.", "Leave him out of the drop.")
feature.objection("drop_not_airborne", "IV.2.1.1", "{name} is not in an airborne unit.", "He goes in on foot.")
feature.objection("drop_again", "IV.2.1.3", "{name} has no drop left in this scenario.", "He goes in on foot.")
feature.objection(
    "drop_after_combat", "IV.2.1.2", "{name} has already been in combat in this scenario.", "He goes in on foot."
)


PARACHUTED = feature.list_of("parachuted", str)
"""A subject's id for each drop that he has made."""


@feature.action_on(
    "either", REFEREES, shows="in_play", fields={"by": one_of("By", "parachute", "glider")}, words=["dropped by {by}"]
)
def dropped(context: Context, subject: Subject) -> None:
    by_parachute = context.fields["by"] == "parachute"
    if subject.status == "descending" or context.stopped_by(_against_drop(context, subject, by_parachute), subject):
        return
    if by_parachute:
        PARACHUTED.of(context.state).append(subject.id)
    seconds = context.number("descent_seconds" if by_parachute else "glider_seconds")
    become(context, subject, "descending", context.clock(seconds * SECOND))


def _against_drop(context: Context, subject: Subject, by_parachute: bool) -> str | None:
    if subject.status not in FIGHTING:
        return "drop_casualty"
    if not by_parachute:
        return None
    if subject.role is not None and not subject.airborne:
        return "drop_not_airborne"
    if PARACHUTED.of(context.state).count(subject.id) >= context.number("drops_per_scenario"):
        return "drop_again"
    return "drop_after_combat" if subject.fought else None
