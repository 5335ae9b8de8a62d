"""Undoing a record, and settling a conflict. `battle/log.py` applies both before the replay begins."""

from umpire.battle.core.action_fields import one_of, optional
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import REFEREES, ROLES
from umpire.fields.action_inputs import ActionId
from umpire.fields.inputs import Text

feature = Feature(phrases={"stand": "the record stands", "dismiss": "the record was dismissed"})


@feature.action(ROLES, retroactive=True, fields={"action": ActionId("Action")}, words=["an earlier record undone"])
def undone(_context: Context) -> None:
    """Its target is left out of the replay."""


@feature.action(
    REFEREES,
    retroactive=True,
    fields={
        "action": ActionId("Action"),
        "decision": one_of("Decision", "stand", "dismiss"),
        "notice": optional(Text("The code of a notice; left out for a conflict", longest=64)),
    },
    words=["conflict settled: {decision:phrase}"],
)
def settled(_context: Context) -> None:
    """Effects read the decision through `Context.stopped_by` and `Context.notify`."""
