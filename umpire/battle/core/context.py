"""What an effect is given: the action, the state, and the means to raise a conflict or a notice."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from umpire.battle.core.actions import Action
from umpire.battle.core.clocks import Clock, start_clock
from umpire.battle.core.setup import Setup
from umpire.battle.core.state import Conflict, State
from umpire.battle.core.subjects import EJECTED_UNDER, Subject, name_of
from umpire.rules.house_rules import cite
from umpire.rules.units import in_units

Decisions = Mapping[tuple[str, str | None], str]
"""A referee's "stand" or "dismiss", by action and notice code. The code is None for the action's conflict."""
SubjectEffect = Callable[["Context", Subject], None]


@dataclass(frozen=True)
class Objection:
    """What is said when a rule objects. `{name}` is the subject, and the effect fills any other gap."""

    rule: str
    message: str
    next: str
    can_stand: bool = True
    """Whether a referee's override beats it. None beats an owner's consent, or a record that makes no sense."""
    notice: bool = False
    """For records that sit badly together, though no action was refused."""


@dataclass(slots=True)
class Context:
    setup: Setup
    state: State
    objections: Mapping[str, Objection]
    status_hooks: Sequence[SubjectEffect]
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

    @property
    def during_play(self) -> bool:
        return self.state.starts_at <= self.at and self.state.ended_at is None

    def clock(self, length: int) -> Clock:
        return start_clock(self.state.pauses, self.at, length)

    def stopped_by(self, code: str | None, subject: Subject | None = None, **words: object) -> bool:
        """Whether an objection, if there is one, stops the action. It is then listed, unless a referee dismissed it."""
        if code is None:
            return False
        decision = self.decisions.get((self.action.id, None))
        if self.objections[code].can_stand and (decision == "stand" or "override" in self.fields):
            return False
        if decision is None:
            self.state.conflicts.append(self.conflict(code, subject, **words))
        return True

    def notify(self, notice: Conflict) -> None:
        if (notice.action, notice.code) not in self.decisions:
            self.state.notices.append(notice)

    def conflict(self, code: str, subject: Subject | None, **words: object) -> Conflict:
        objection = self.objections[code]
        ground = subject.reason if subject and subject.status == "removed" else None
        if subject:
            words["name"] = name_of(subject)
        house_rules = self.setup.scenarios[self.state.scenario].house_rules
        return Conflict(
            action=self.action.id,
            code=code,
            rule=cite(house_rules, EJECTED_UNDER.get(ground or "", objection.rule), code),
            message=in_units(objection.message, self.state.numbers).format_map(words),
            next=in_units(objection.next, self.state.numbers).format_map(words),
            can_stand=objection.can_stand,
            at=self.at,
            device=self.action.device,
            subject=subject.id if subject else None,
            against=subject.cause if subject else None,
            against_device=subject.cause_device if subject else None,
            ccp=self.fields.get("ccp"),
        )
