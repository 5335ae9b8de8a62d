"""The scenario itself: its start and end, pauses and amendments."""

from dataclasses import replace

from umpire.battle.core.action_fields import optional
from umpire.battle.core.actions import Action
from umpire.battle.core.clocks import Pause
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import MARSHALS, REFEREES, ROLES
from umpire.battle.core.setup import Setup
from umpire.battle.core.state import Version
from umpire.battle.core.statuses import become, catch_up
from umpire.battle.core.subjects import AWAY
from umpire.battle.features.briefing import APPROVED_BY
from umpire.battle.features.captures import released
from umpire.battle.features.lanes import clearer_left
from umpire.battle.features.plan import REOPENINGS, Reopening, judge_deeds_again
from umpire.fields.action_inputs import Document
from umpire.fields.inputs import Json, Text

feature = Feature()


@feature.action(ROLES, fields={"reason": optional(Text("Reason", longest=80))}, words=["play paused[: {reason}]"])
def paused(context: Context) -> None:
    """In a pause that has already begun, it can only give the reason."""
    state = context.state
    if not state.paused:
        state.pauses.append(Pause(context.at, None, state.numbers["pause_policy"]))
    if reason := context.fields.get("reason"):
        state.pauses[-1] = replace(state.pauses[-1], reason=reason)


@feature.action(ROLES, words=["play resumed"])
def resumed(context: Context) -> None:
    if context.state.paused:
        context.state.pauses[-1] = replace(context.state.pauses[-1], until=context.at)


@feature.action(MARSHALS)
def scenario_started(context: Context) -> None:
    """The first start stands. A later one reopens a scenario that was ended."""
    state = context.state
    if state.ended_at is not None:
        REOPENINGS.of(state).append(Reopening(state.ended_at, context.at))
    state.ended_at = None
    if not state.started:
        state.started, state.starts_at = True, context.at
        judge_deeds_again(context)


@feature.action(MARSHALS)
def scenario_ended(context: Context) -> None:
    """Closes every clock, and gives captured vehicles back."""
    state = context.state
    if state.ended_at is not None:
        return
    state.ended_at = context.at
    for subject in state.subjects.values():
        catch_up(state, subject, context.at)
        clearer_left(context, subject)
        if subject.vehicle:
            released(context, subject)
        if subject.status == "off_field":
            subject.clock = subject.stay = None
        elif subject.status != "in_play" and subject.status not in AWAY:
            become(context, subject, "in_play")
    resumed(context)


@feature.action(
    REFEREES,
    fields={"settings": Document("Changed settings"), "note": optional(Text("Note"))},
    words=["scenario amended[. {settings:changes}][. {note}]"],
)
def scenario_amended(context: Context) -> None:
    """An approval was of the rules before it."""
    state, settings = context.state, amended_settings(context.setup, context.action)
    APPROVED_BY.set(state, None)
    state.versions.append(Version(context.action.id, context.at, {**state.versions[-1].changes, **settings}))
    state.numbers = {**state.numbers, **settings}


def amended_settings(setup: Setup, amendment: Action) -> Json:
    """As validation reads them. A signed record keeps the spelling that was sent, such as 10.0 or a null list."""
    return _as_read(setup, amendment.fields["settings"])


def _as_read(setup: Setup, settings: Json) -> Json:
    given = ((name, value) for name, value in settings.items() if value is not None or name in setup.may_be_empty)
    return {name: _one_spelling(setup, name, value) for name, value in given}


def _one_spelling(setup: Setup, name: str, value: object) -> object:
    if isinstance(value, dict) and name == "by_side":
        return {side: _as_read(setup, own) for side, own in value.items()}
    if isinstance(value, dict):
        guns, vehicles, cells = (value.get(part) or [] for part in ("guns", "vehicles", "cells"))
        return {"guns": [{"bore_mm": None, **gun} for gun in guns], "vehicles": vehicles, "cells": cells}
    if isinstance(value, str):
        return value if value.strip() else ""
    return int(value) if isinstance(value, float) and value.is_integer() else value
