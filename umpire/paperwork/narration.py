"""An action in plain words."""

from collections.abc import Mapping
from typing import Any

from umpire.battle.actions import Action
from umpire.battle.subjects import Subject, name_of
from umpire.paperwork.dossier import Dossier

# A kind that is not here reads well enough as its own name: "Checked in", "Knocked out".
_SENTENCES = {
    "walked": "Set off for the CCP",
    "sent_to_ccp": "Sent to the CCP ({reason})",
    "arrived": "Arrived at {ccp}",
    "acknowledged": "Told his corrected time",
    "sent_out": "Sent out from the CCP",
    "treatment_started": "Treatment begun by {medic}",
    "treatment_broken": "Treatment broken off",
    "dropped": "Landed by {by}",
    "paused": "Play paused",
    "resumed": "Play resumed",
    "announced": "Changes announced at formation",
    "approved": "Scenario approved by {by}",
    "ccp_moved": "{ccp} moved to {location}",
    "ruled": "Ruling: {verdict}",
    "overruled": "Ruling changed to {outcome}: {reason}",
    "undone": "An earlier record undone",
    "settled": "Conflict settled: {decision}",
    "walk_on": "Registered at the gate as {name}",
    "side_changed": "Changed side to {side}",
    "tag_replaced": "Given a new tag",
    "linked": "Earlier records linked to {to}",
    "incident": "Incident: {note}",
    "ejected": "Ejected for the {scope}",
    "wreck_left": "Left as a wreck",
    "wreck_moved": "Wreck sent to the CCP",
    "minefield_taped": "Minefield {name} taped by {layer}",
    "mines_laid": "Mines laid at {name} by {layer}: {mines}",
    "clearer_joined": "Began clearing mines ({method})",
    "clearer_left": "Stopped clearing mines",
    "structure_destroyed": "{name} destroyed",
    "gun_declared": "Gun declared: {name}",
    "ammo_run": "Fetched ammunition from {ccp}",
    "mission_called": "Off-map {support} called for {side}",
    "mission_resolved": "Off-map mission: {verdict}",
}
# For someone whom the action names, but who is not its subject.
_BYSTANDERS = {
    "treatment_started": "Began treating {subject}",
    "knocked_out": "Aboard {subject} when it was knocked out",
    "structure_destroyed": "Inside {name} when it was destroyed",
}


def narrate(dossier: Dossier, action: Action, about: Subject | None = None) -> str:
    """With `about`, as it bears on that man."""
    sentence = _SENTENCES.get(action.kind)
    if about and action.kind in _BYSTANDERS and dossier.who(action.subject or "").id != about.id:
        sentence = _BYSTANDERS[action.kind]
    words = sentence.format_map(_Words(dossier, action)) if sentence else spoken(action.kind).capitalize()
    if "as" in action.fields:
        words += f" as a {action.fields['as']}"
    if "override" in action.fields:
        words += f" (a referee's override: {action.fields['override']})"
    return words


def spoken(code: str) -> str:
    return code.replace("_", " ")


def text_in(document: object, name: str) -> str:
    """A recorded verdict is kept as it was sent, so it may have any shape."""
    value = document.get(name) if isinstance(document, Mapping) else None
    return value if isinstance(value, str) else ""


class _Words:
    def __init__(self, dossier: Dossier, action: Action) -> None:
        self._dossier, self._action = dossier, action

    def __getitem__(self, name: str) -> Any:
        value = self._action.subject if name == "subject" else self._action.fields.get(name)
        if value is None:
            return "?"
        match name:
            case "subject" | "medic" | "to":
                someone = self._dossier.who(value)
                return name_of(someone) if someone.name or someone.number else "someone with no tag"
            case "ccp":
                return self._dossier.ccp_name(value)
            case "side":
                return self._dossier.side_name(value)
            case "verdict":
                return text_in(value, "call") or self._action.fields["ruling"]
            case "outcome":
                return spoken(value)
            case "reason" if self._action.kind == "sent_to_ccp":
                return spoken(value)
        return value
