"""Records what the organiser ticks off at the desk, as ordinary actions."""

import uuid

from flask import g

from umpire.fields.inputs import InputError, Json
from umpire.fields.times import format_time
from umpire.services import clock
from umpire.services.limits import BATCH_ACTIONS
from umpire.services.log_append import record_actions

EVERY_TAG_BYTES = 4 << 20
"""Room for a form that lists the largest roster."""


def record(drafts: list[Json], scenario_id: str | None = None) -> int:
    """Gives the time that they all bear. `scenario_id` may be one that is in the log and no longer in the setup."""
    now = clock.now()
    actions = [{**draft, "id": str(uuid.uuid4()), "at": format_time(now)} for draft in drafts]
    for first in range(0, len(actions), BATCH_ACTIONS):
        for result in record_actions(g.caller, actions[first : first + BATCH_ACTIONS], scenario_id):
            if result["status"] == "rejected":
                field, _, problem = result["message"].partition(": ")
                raise InputError(field, problem) if problem else InputError("", field)
    return now
