"""What a staff phone's last report says: whether it is fit to go out, and whether it has told us everything."""

from dataclasses import dataclass

from umpire.battle.rights import post_of
from umpire.battle.times import MINUTE
from umpire.paperwork.words import counted
from umpire.rules.inputs import Json

_EQUIPMENT = {
    "app_cached": "The app is not saved for use offline",
    "camera": "The camera is not ready",
    "storage": "It is short of storage",
}
_NEVER_REPORTED = "It has not reported"


@dataclass(frozen=True)
class Phone:
    id: str
    name: str
    revoked: bool
    report: Json
    """Empty if it has never reported."""
    reported_at: int | None
    has_setup: bool
    """Whether it had the present roster and scenarios."""
    held_records: int

    @property
    def is_a_desk(self) -> bool:
        """A browser that signed in with an organiser's code. It holds no records, and never reports."""
        return post_of(self.id).role == "organiser" and self.reported_at is None

    def holds(self, amendment_id: str) -> bool:
        return amendment_id in (self.report.get("scenario_version") or "")

    def faults(self, amendment_id: str | None) -> list[str]:
        """Why it is not ready for the field. `amendment_id` is the event's latest."""
        if self.reported_at is None:
            return [] if self.is_a_desk else [_NEVER_REPORTED]
        faults = [fault for check, fault in _EQUIPMENT.items() if not self.report.get(check)]
        if not self.has_setup:
            faults.append("Its roster and scenarios are not the latest")
        if amendment_id and not self.holds(amendment_id):
            faults.append("It lacks the latest amendment")
        if minutes := abs(self.report.get("clock_offset_ms") or 0) // MINUTE:
            faults.append(f"Its clock differs from the server's by {counted(minutes, 'minute')}")
        return faults + self._outstanding(0)

    def doubts(self, counts: set[int], due: int, overdue: str) -> list[str]:
        """Why it may have more to tell. `counts` are the running counts of its records in the log.

        Revoking a phone writes it off, unless records of its own are waiting to be readmitted.
        """
        doubts = [f"{counted(self.held_records, 'record')} held until readmitted"] if self.held_records else []
        if self.revoked or (self.is_a_desk and not counts):
            return doubts
        if self.reported_at is None or self.reported_at < due:
            doubts.append(_NEVER_REPORTED if self.reported_at is None else overdue)
        return doubts + self._outstanding(max([self.report.get("count") or 0, *counts]) - len(counts))

    def _outstanding(self, gaps: int) -> list[str]:
        records = {"unsent": max(gaps, self.report.get("unsent") or 0), "rejected": self.report.get("rejected")}
        return [f"{counted(number, 'record')} {what}" for what, number in records.items() if number]
