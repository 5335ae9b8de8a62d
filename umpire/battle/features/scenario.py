"""The scenario itself: its start and end, pauses, amendments, the briefing and recorded rulings."""

from dataclasses import replace

from umpire.battle.core.actions import Action
from umpire.battle.core.clocks import Pause
from umpire.battle.core.context import Turn
from umpire.battle.core.setup import Setup
from umpire.battle.core.state import RecordedRuling, Version
from umpire.battle.core.statuses import become, catch_up, meet
from umpire.battle.core.subjects import AWAY
from umpire.battle.features import vehicles
from umpire.battle.features.lanes import leave_lane
from umpire.fields.inputs import Json


def paused(turn: Turn) -> None:
    if not turn.state.paused:
        turn.state.pauses.append(Pause(turn.at, None, turn.state.numbers["pause_policy"]))


def resumed(turn: Turn) -> None:
    if turn.state.paused:
        turn.state.pauses[-1] = replace(turn.state.pauses[-1], until=turn.at)


def scenario_started(turn: Turn) -> None:
    """The first start stands. A later one reopens a scenario that was ended."""
    state = turn.state
    if not state.started:
        state.started, state.starts_at = True, turn.at
    state.ended_at = None


def scenario_ended(turn: Turn) -> None:
    """Closes every clock, and gives captured vehicles back."""
    state = turn.state
    if state.ended_at is not None:
        return
    state.ended_at = turn.at
    for subject in state.subjects.values():
        catch_up(state, subject, turn.at)
        leave_lane(state, subject, turn.at)
        vehicles.released(turn, subject)
        if subject.status == "off_field":
            subject.clock = subject.stay = None
        elif subject.status != "in_play" and subject.status not in AWAY:
            become(turn, subject, "in_play")
    resumed(turn)


def scenario_amended(turn: Turn) -> None:
    """An approval was of the rules before it."""
    state, settings = turn.state, amended_settings(turn.setup, turn.action)
    state.approved_by = None
    state.versions.append(Version(turn.action.id, turn.at, {**state.versions[-1].changes, **settings}))
    state.numbers = {**state.numbers, **settings}


def amended_settings(setup: Setup, amendment: Action) -> Json:
    """As validation reads them. A signed record keeps the spelling that was sent, such as 10.0 or a null list."""
    given = amendment.fields["settings"].items()
    return {name: _one_spelling(value) for name, value in given if value is not None or name in setup.may_be_empty}


def _one_spelling(value: object) -> object:
    if isinstance(value, dict):
        guns, vehicles, cells = (value.get(part) or [] for part in ("guns", "vehicles", "cells"))
        return {"guns": [{"bore_mm": None, **gun} for gun in guns], "vehicles": vehicles, "cells": cells}
    if isinstance(value, str):
        return value if value.strip() else ""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def announced(turn: Turn) -> None:
    turn.state.announcements.append(turn.at)


def approved(turn: Turn) -> None:
    turn.state.approved_by = turn.fields["by"]


def ruled(turn: Turn) -> None:
    fields = turn.fields
    given, call = (_text(fields["verdict"].get(name)) for name in ("outcome", "call"))
    outcome = fields.get("outcome", given) if "override" in fields else given
    ruling = RecordedRuling(turn.action.id, turn.at, fields["ruling"], outcome, call, fields.get("override"))
    turn.state.rulings[ruling.action] = ruling
    subject = meet(turn, turn.action.subject) if turn.action.subject else None
    if subject and subject.vehicle and outcome in ("kill", "driven_off", "no_effect"):
        vehicles.note_call(turn, subject, outcome)


def overruled(turn: Turn) -> None:
    if ruling := turn.state.rulings.get(turn.named_id("action")):
        ruling.outcome, ruling.override = turn.fields["outcome"], turn.fields["reason"]


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""
