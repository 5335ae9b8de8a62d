"""One action's turn in the replay, and the two ways in which it can be flagged."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from umpire.battle.core.actions import Action
from umpire.battle.core.clocks import Clock, start_clock
from umpire.battle.core.setup import Setup
from umpire.battle.core.state import Conflict, State
from umpire.battle.core.subjects import Subject, name_of
from umpire.battle.log import Decisions
from umpire.battle.objections import CANNOT_STAND, EJECTED_UNDER, OBJECTIONS


@dataclass(slots=True)
class Turn:
    setup: Setup
    state: State
    decisions: Decisions
    action: Action
    at: int
    fields: Mapping[str, Any]

    def number(self, setting: str) -> int:
        return int(self.state.numbers[setting])

    def count(self, field: str) -> int:
        return int(self.fields.get(field, 0))

    def named_id(self, field: str) -> str:
        return str(self.fields.get(field, "")).lower()

    def clock(self, length: int) -> Clock:
        return start_clock(self.state.pauses, self.at, length)

    def stopped_by(self, code: str | None, subject: Subject | None = None, **words: object) -> bool:
        """Whether an objection, if there is one, stops the action. It is then listed, unless a referee dismissed it."""
        if code is None:
            return False
        decision = self.decisions.get((self.action.id, None))
        if code not in CANNOT_STAND and (decision == "stand" or "override" in self.fields):
            return False
        if decision is None:
            self.state.conflicts.append(self.flag(code, subject, **words))
        return True

    def notify(self, notice: Conflict) -> None:
        if (notice.action, notice.code) not in self.decisions:
            self.state.notices.append(notice)

    def flag(self, code: str, subject: Subject | None, **words: object) -> Conflict:
        rule, message, next_step = OBJECTIONS[code]
        if subject and subject.status == "removed":
            rule = EJECTED_UNDER.get(subject.reason or "", rule)
        if subject:
            words["name"] = name_of(subject)
        return Conflict(
            action=self.action.id,
            code=code,
            rule=rule,
            message=message.format_map(words),
            next=next_step.format_map(words),
            can_stand=code not in CANNOT_STAND,
            at=self.at,
            device=self.action.device,
            subject=subject.id if subject else None,
            against=subject.cause if subject else None,
            against_device=subject.cause_device if subject else None,
            ccp=self.fields.get("ccp"),
        )
