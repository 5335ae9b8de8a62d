"""Records what the organiser ticks off at the desk, as ordinary actions."""

import json
import uuid

from flask import g, request

from umpire.battle.times import format_time, parse_time
from umpire.rules.inputs import InputError, Json
from umpire.store.database import reading
from umpire.store.log import known_bodies
from umpire.web import clock
from umpire.web.jobs.intake import record_actions
from umpire.web.limits import BATCH_ACTIONS

EVERY_TAG_BYTES = 4 << 20
"""Room for a form that lists the largest roster."""


def form_key() -> str:
    return str(uuid.uuid4())


def record(drafts: list[Json], scenario_id: str | None = None) -> int:
    """Gives the time that they all bear. Their ids come from the form's key, so a double click records once.

    `scenario_id` may be one that is in the log and no longer in the setup.
    """
    now, key = clock.now(), request.form.get("key") or form_key()
    actions = [
        {**draft, "id": str(uuid.uuid5(uuid.NAMESPACE_OID, json.dumps([key, draft]))), "at": format_time(now)}
        for draft in drafts
    ]
    for first in range(0, len(actions), BATCH_ACTIONS):
        for result in record_actions(g.caller, actions[first : first + BATCH_ACTIONS], scenario_id):
            if result["status"] == "rejected" and result["code"] != "id_taken":
                field, _, problem = result["message"].partition(": ")
                raise InputError(field, problem) if problem else InputError("", field)
    with reading() as connection:
        stored = known_bodies(connection, g.caller.event_id, [action["id"] for action in actions[:1]])
    return next((parse_time(json.loads(body)["at"]) for body in stored.values()), now)
