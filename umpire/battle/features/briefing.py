"""The briefing's announcements, and the Operations Officer's approval of the scenario."""

from umpire.battle.core.action_fields import short_text
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature, Slice
from umpire.battle.core.posts import REFEREES
from umpire.fields.times import format_time

feature = Feature()


ANNOUNCEMENTS = feature.list_of("announcements", int, lambda times: [format_time(at) for at in times])
APPROVED_BY: Slice[str | None] = feature.slice("approved_by", str | None, lambda _setup: None, lambda name: name)


@feature.action(REFEREES, words=["briefing read out"])
def announced(context: Context) -> None:
    ANNOUNCEMENTS.of(context.state).append(context.at)


@feature.action(REFEREES, fields={"by": short_text("Operations Officer")}, words=["scenario approved by {by}"])
def approved(context: Context) -> None:
    APPROVED_BY.set(context.state, context.fields["by"])
