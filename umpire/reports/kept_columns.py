"""What the kept columns say of each man: the checks that he owes, and his emergency contacts."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from umpire.battle.core.aliases import id_of
from umpire.battle.core.subjects import Subject
from umpire.battle.features.checks import CHECKS_MET, check_token
from umpire.fields.inputs import Json
from umpire.reports.event_snapshot import EventSnapshot

CLEARED, NOT_CLEARED = "Cleared", "Not cleared"
"""An import reads these the same way under any heading. "Yes" would mean the opposite under "Balance due"."""


@dataclass(frozen=True)
class KeptColumn:
    id: str
    kind: str
    heading: str
    label: str
    key: str
    """For `check_token`."""
    values: Mapping[str, Json]
    """By the tag on the roster, which is a subject's id."""

    def text_of(self, subject: Subject) -> str:
        return str(self.values.get(subject.id, {}).get("text", ""))


@dataclass(frozen=True)
class Contact:
    label: str
    text: str
    telephone: str
    """Safe to put in a `tel:` link. It is empty if the text holds no number."""


@dataclass(frozen=True)
class Check:
    """One man's check. The phone's twin is `screens/gate/checks.ts`."""

    column: str
    label: str
    text: str
    """What the list said."""
    token: str
    met_on_list: bool
    records: list[str] = field(default_factory=list)
    """The ids of the actions that mark it as met. They outrank any list, earlier or later."""

    @property
    def met(self) -> bool:
        return self.met_on_list or bool(self.records)


def contacts_of(columns: Sequence[KeptColumn], subject: Subject) -> list[Contact]:
    held = ((column, column.values.get(subject.id, {})) for column in columns if column.kind == "contact")
    return [Contact(column.label, value["text"], _dialled(value)) for column, value in held if value.get("text")]


def checks_by_subject(event: EventSnapshot, columns: Sequence[KeptColumn]) -> dict[str, list[Check]]:
    """A man with no value, such as a walk-on, has not met the check. A vehicle with none is not asked."""
    checks = [column for column in columns if column.kind == "check"]
    if not checks:
        return {}
    state, records, aliases = event.roster_state, defaultdict(list), defaultdict(list)
    for each in CHECKS_MET.of(state):
        records[each.token].append(each.id)
    # A check that was met under a spare tag follows the man when that tag is linked to him.
    for alias in state.aliases.ids:
        aliases[id_of(state.aliases, alias)].append(alias)

    def check(column: KeptColumn, subject: Subject) -> Check:
        value = column.values.get(subject.id, {})
        tokens = [check_token(column.key, name) for name in (subject.id, *aliases[subject.id])]
        marks = [action for token in tokens for action in records.get(token, ())]
        return Check(column.id, column.label, value.get("text", ""), tokens[0], bool(value.get("met")), marks)

    return {
        subject.id: [check(column, subject) for column in checks if subject.role or subject.id in column.values]
        for subject in state.subjects.values()
    }


def _dialled(value: Json) -> str:
    """An imported event file may hold anything here."""
    number = str(value.get("telephone", ""))
    return number if re.fullmatch(r"\+?[0-9]+", number) else ""
