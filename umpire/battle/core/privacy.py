"""What staff below referee see in place of an action that they must not read."""

from umpire.battle.core.actions import Action
from umpire.fields.inputs import Json

_HARMLESS = ("id", "at", "subject", "label", "device", "count", "clock", "offset")
_INCIDENT_KINDS = ("incident", "incident_pinned")
PLAN_KINDS = ("objective_taken", "objective_achieved", "points_awarded", "order_delivered")
UNSAFE_ON_OLD_APP = (*PLAN_KINDS, "incident_pinned")
"""The app of release 1.0 does not know that these are secret, and would relay them to anyone."""


def is_incident(action: Action) -> bool:
    """Its note, in full or in its public form, or its spot on the map."""
    return action.kind in _INCIDENT_KINDS or (action.kind == "signed_out" and "withheld" in action.fields)


def is_sign_out(action: Action) -> bool:
    """An incident takes a man out of play, but its note may say that he cannot be found."""
    return action.kind == "signed_out" and not is_incident(action)


def public_form(body: Json) -> Json | None:
    """A form with no secret and the same effect on men and clocks, or None if the action is public as it stands."""
    if body.get("kind") in _INCIDENT_KINDS or body.get("kind") in PLAN_KINDS:
        kind = "signed_out" if body.get("subject") else "withheld"
        return {**{name: body[name] for name in _HARMLESS if name in body}, "kind": kind, "withheld": True}
    # True civilians are withheld too, or the mark itself would give the partisans away.
    if body.get("kind") == "walk_on" and body.get("role") in ("civilian", "partisan"):
        return {**body, "role": "civilian", "withheld": True}
    return None
