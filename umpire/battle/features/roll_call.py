"""Checking in and signing out, and incidents, which take a man out of play."""

from umpire.battle.core.action_fields import TAG, optional
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import GATE, REFEREES, ROLES
from umpire.battle.core.privacy import is_sign_out
from umpire.battle.core.statuses import become, check_in
from umpire.battle.core.subjects import Subject
from umpire.fields.action_inputs import ActionId
from umpire.fields.inputs import Text

feature = Feature()


@feature.action_on("anyone", (*GATE, "marshal"), scope="event")
def checked_in(context: Context, subject: Subject) -> None:
    check_in(context, subject)


@feature.action_on("anyone", ROLES, scope="event")
def signed_out(context: Context, subject: Subject) -> None:
    subject.presence, subject.left_play = "signed_out" if is_sign_out(context.action) else "checked_in", True
    if subject.status == "at_ccp":
        become(context, subject, "off_field", subject.clock, subject.stay)
    elif subject.status not in ("off_field", "removed"):
        become(context, subject, "off_field")


@feature.action_on(
    "anyone",
    ROLES,
    scope="event",
    fields={"subject": optional(TAG), "note": Text("Note", longest=4_000)},
    words=["incident noted"],
)
def incident(context: Context, subject: Subject) -> None:
    """Its line in the log leaves the note out, because other people can see a phone's screen."""
    signed_out(context, subject)


@feature.action(REFEREES, scope="event", fields={"incident": ActionId("Incident")}, words=["incident closed"])
def incident_closed(_context: Context) -> None:
    """It takes the incident off the overview. The man stays off the field, and the note stays in the roll call."""
