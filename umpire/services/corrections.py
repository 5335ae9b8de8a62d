"""Writes the records that make a correction hold from a scenario's start. Every release can replay them."""

import json
import secrets
import uuid
from collections.abc import Collection, Iterator
from dataclasses import replace

from sqlalchemy import Connection

from umpire.battle.core.actions import Action
from umpire.fields.inputs import Json
from umpire.reports.briefing import CORRECTED, is_correction
from umpire.services import clock, signing
from umpire.services.amendments import list_briefing_actions, rulebook_of
from umpire.services.validation import log_row
from umpire.store import log
from umpire.store.events import Event
from umpire.store.scenarios import Scenario

_ID_PREFIX = len("00000000-0000-0000-0000-")


def record_correction(
    connection: Connection, event: Event, before: Scenario, after: Scenario, corrected: Collection[str] = ()
) -> None:
    """Takes the `corrected` settings out of earlier amendments. The caller holds the event's lock.

    Rules that were announced, approved or amended also get a new version. That ends the approval, and has the briefing
    ask for another announcement.
    """
    old, new = rulebook_of(before).numbers, rulebook_of(after).numbers
    changed = {name: value for name, value in new.items() if name in corrected or value != old[name]}
    new_notes = before.notes.split() != after.notes.split()
    earlier = list_briefing_actions(connection, after) if changed or new_notes else []
    if not earlier:
        return
    actions: list[Action] = []
    for amendment in (action for action in earlier if action.kind == "scenario_amended"):
        # An earlier correction only repeats the setup, so it is also replaced when a new date changes the numbers.
        actions += _without(amendment, changed if is_correction(amendment) else corrected)
    actions.append(_new_version(after.id, earlier, changed, new_notes=new_notes))
    key = signing.device_key(event.secret, signing.DESK)
    bodies = [json.dumps(action.as_json(), separators=(",", ":")) for action in actions]
    log.append(connection, event.id, [log_row(body, signing.sign(key, body)) for body in bodies])


def _without(amendment: Action, names: Collection[str]) -> Iterator[Action]:
    """Undoes an amendment that set any of `names`, and records its other settings and its reason at the same time."""
    settings, note = amendment.fields["settings"], amendment.fields.get("note")
    rest = {name: value for name, value in settings.items() if name not in names}
    if rest == settings:
        return
    yield Action(str(uuid.uuid4()), "undone", clock.now(), amendment.scenario, None, None, {"action": amendment.id})
    if rest or note not in (None, CORRECTED):
        # Actions of one instant replay by id, so the same prefix keeps its place among them.
        new_id = amendment.id[:_ID_PREFIX] + secrets.token_hex(6)
        yield replace(amendment, id=new_id, device=None, fields={"settings": rest} | ({"note": note} if note else {}))


def _new_version(scenario_id: str, earlier: list[Action], changed: Json, *, new_notes: bool) -> Action:
    """It restates the numbers, so that they also override an earlier amendment that a phone has yet to send."""
    # A whole chart may be too long for one record.
    settings = {name: value for name, value in changed.items() if name != "chart"}
    sentences = {
        CORRECTED: True,
        "The penetration chart has changed.": "chart" in changed,
        "The notes have changed.": new_notes,
    }
    fields = {"settings": settings, "note": " ".join(sentence for sentence, said in sentences.items() if said)}
    now = clock.now()
    # It must replay after all that it corrects, even within one millisecond.
    ties = [int(action.finer.ljust(6, "0")) for action in earlier if action.at == now]
    finer = f"{max(ties) + 1:06}" if ties else ""
    return Action(str(uuid.uuid4()), "scenario_amended", now, scenario_id, None, None, fields, finer)
