"""Whom a record names, and whom it shows to be on the site. The roll call and the exports ask here."""

from umpire.battle.core.actions import Action
from umpire.battle.features import KINDS


def names_in(action: Action) -> list[str]:
    """Empty for the public form of an incident with no subject, whose kind is `withheld`."""
    return KINDS[action.kind].names_in(action) if action.kind in KINDS else []


def shown_present(action: Action) -> list[str]:
    return KINDS[action.kind].shown_present(action) if action.kind in KINDS else []
