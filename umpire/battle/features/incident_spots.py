"""Where on the map an incident is. It is a record of its own, so that the note never waits for it."""

from collections.abc import Sequence

from umpire.battle.core.actions import Action
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import REFEREES, ROLES, author_post
from umpire.fields.action_inputs import ActionId, Amount

feature = Feature()


@feature.action(
    ROLES,
    scope="event",
    fields={
        "incident": ActionId("Incident"),
        "x": Amount("Across, as a fraction of the map", least=0, most=1),
        "y": Amount("Down, as a fraction of the map", least=0, most=1),
    },
    words=["incident pinned on the map"],
)
def incident_pinned(_context: Context) -> None:
    """It changes nothing in the battle. Maps read it through `incident_spots`."""


def incident_spots(standing: Sequence[Action]) -> dict[str, list[float]]:
    """Takes actions in order, and gives each incident's latest spot. Below referee, only its author may pin it."""
    authors = {action.id: action.device for action in standing if action.kind == "incident"}
    return {
        incident: [pin.fields["x"], pin.fields["y"]]
        for pin in standing
        if pin.kind == "incident_pinned"
        and (incident := pin.fields["incident"].lower()) in authors
        and (author_post(pin).role in REFEREES or pin.device == authors[incident])
    }
