"""Reads what a replay needs: an event's setup and its log."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from umpire.battle.core.actions import Action, stored_action
from umpire.battle.core.setup import Setup
from umpire.services.setups import setup_json
from umpire.store.database import snapshot
from umpire.store.log import read_bodies

_REPEATED = ("kind", "scenario", "subject", "device", "ccp")


class ReplayInput(NamedTuple):
    setup: Setup
    actions: list[Action]
    """In the order stored."""


def read_replay_input(event_id: str, *, confidential: bool) -> ReplayInput:
    with snapshot() as connection:
        setup = Setup.from_json(setup_json(connection, event_id, confidential=confidential))
        bodies = read_bodies(connection, event_id, confidential=confidential)
        return ReplayInput(setup, list(_parsed(bodies)))


def _parsed(bodies: Iterator[str]) -> Iterator[Action]:
    """A log repeats a few names, tags and kinds throughout. Holding each once saves a third of its memory."""
    shared: dict[str, str] = {}
    # One parse shares the field names between all its actions.
    while batch := list(islice(bodies, 200)):
        for body in json.loads(f"[{','.join(batch)}]", parse_float=_int_if_whole):
            for name in _REPEATED:
                if text := body.get(name):
                    body[name] = shared.setdefault(text, text)
            yield stored_action(body)


def _int_if_whole(text: str) -> float:
    """A signed record keeps the spelling that was sent, and validation reads 3.0 as 3."""
    number = float(text)
    return int(number) if number.is_integer() else number
