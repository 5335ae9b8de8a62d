"""Tags and numbers are aliases. This finds the man or vehicle behind one."""

from collections.abc import Mapping
from dataclasses import dataclass

from umpire.battle.core.actions import Action
from umpire.battle.core.tags import number_key


@dataclass(frozen=True, slots=True)
class Aliases:
    """Who a tag or a number stands for."""

    ids: Mapping[str, str]
    numbers: Mapping[str, str]
    on_roster: frozenset[str]


def link_ends(link: Action) -> tuple[str, str]:
    """The tag that is to become an alias, and its owner."""
    subject = link.subject or ""
    return (subject, link.fields["to"]) if link.kind == "linked" else (link.fields["tag"], subject)


def id_of(aliases: Aliases, name: str) -> str:
    typed = f"#{number_key(name[1:])}" if name.startswith("#") else name
    found = typed if typed in aliases.ids else name
    while found in aliases.ids:
        found = aliases.ids[found]
    return found


def number_of(aliases: Aliases, name: str) -> str | None:
    return aliases.numbers.get(name) or (name[1:] if name.startswith("#") else None)
