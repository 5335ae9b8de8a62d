"""A few kinds of action, picked from the log without replaying it."""

import json
from collections.abc import Collection

from sqlalchemy import Connection

from umpire.battle.core.actions import Action, stored_action
from umpire.battle.log import IN_ORDER, standing_actions
from umpire.store.database import reading
from umpire.store.log import read_bodies


def read_standing(event_id: str, kinds: Collection[str]) -> list[Action]:
    with reading() as connection:
        return list_standing(connection, event_id, kinds)


def list_standing(connection: Connection, event_id: str, kinds: Collection[str]) -> list[Action]:
    """The actions of these kinds that are not undone, in the order of the replay."""
    words = (*kinds, "undone")
    # Parsing only the bodies that can matter keeps this quick on a long log.
    bodies = [body for body in read_bodies(connection, event_id, confidential=True) if any(w in body for w in words)]
    standing = standing_actions(stored_action(json.loads(body)) for body in bodies)
    return sorted((action for action in standing if action.kind in kinds), key=IN_ORDER)
