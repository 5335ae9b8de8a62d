"""What a record says of whether a man is on the site. The replay, the roll call and the exports all ask here."""

from collections.abc import Iterator

from umpire.battle.core.actions import Action
from umpire.battle.core.privacy import is_incident

# These are often recorded for a man who is not there.
_PAPERWORK = frozenset({"side_changed", "linked", "ejection_lifted"})


def is_sign_out(action: Action) -> bool:
    """An incident takes a man out of play, but its note may say that he cannot be found."""
    return action.kind == "signed_out" and not is_incident(action)


def shown_present(action: Action) -> Iterator[str]:
    """The tags of everyone whom the action shows to be on the site, even if a rule refused it."""
    if action.kind not in _PAPERWORK and not is_sign_out(action):
        yield from names_in(action)


def names_in(action: Action) -> Iterator[str]:
    """The tags of everyone whom an action names."""
    fields = action.fields
    if action.subject:
        yield action.subject
    if "medic" in fields:
        yield fields["medic"]
    yield from fields.get("aboard") or fields.get("inside") or ()
