"""A subject: a man or a vehicle that actions can name."""

from dataclasses import dataclass
from typing import Literal

from umpire.battle.core.clocks import Clock
from umpire.battle.core.setup import Impression

Status = Literal[
    "in_play", "down", "treating", "walking", "at_ccp", "ready", "prisoner", "release_due", "returning",
    "descending", "off_field", "removed", "retreating", "knocked_out", "to_ccp", "wreck", "withdrawn", "out",
]  # fmt: skip
STATUS_WORDS: dict[Status, str] = {
    "in_play": "Presumed in play",
    "down": "Down",
    "treating": "Being treated",
    "walking": "Walking to the CCP",
    "at_ccp": "Waiting at the CCP",
    "ready": "Ready at the CCP",
    "prisoner": "Prisoner",
    "release_due": "Prisoner, due for release",
    "returning": "Released, walking to the CCP",
    "descending": "Descending",
    "off_field": "Off the field",
    "removed": "Ejected",
    "retreating": "Driven off",
    "knocked_out": "Knocked out",
    "to_ccp": "Driving to the CCP",
    "wreck": "Wreck",
    "withdrawn": "Withdrawn",
    "out": "Out, with no life left",
}

HELD = frozenset({"prisoner", "release_due"})
CASUALTY = frozenset({"down", "treating", "walking", "returning", "at_ccp", "out"})
FIGHTING = frozenset({"in_play", "ready", "descending", "retreating"})
AWAY = frozenset({"off_field", "removed", "withdrawn"})

EJECTED_UNDER = {"vehicle_abuse": "III.1.7", "false_answer": "IV.3.5.2"}
"""An objection to an ejected man cites the paragraph of its ground, where that has its own."""


@dataclass(frozen=True, slots=True)
class Call:
    """A referee's last call on a vehicle."""

    outcome: str
    at: int
    action: str
    device: str | None


@dataclass(frozen=True, slots=True)
class VehicleFacts:
    category: str | None = None
    model: str | None = None
    capture_consent: bool = False
    projectile_consent: bool = False
    owner_side: str | None = None
    """`Subject.side` is the side that has it now."""
    call: Call | None = None


@dataclass(frozen=True, slots=True)
class Stay:
    """A visit to a CCP."""

    ccp: str
    arrived_at: int
    arrival: str
    """The id of the arrival that began it."""
    as_prisoner: bool
    version: int
    """Which version of the settings gave the dead time, from 1."""
    told: int | None = None
    """The time last spoken to him. It may have been at a later scan than the one that counts."""
    told_at_rescan: bool = False


@dataclass(slots=True)
class Subject:
    id: str
    """The first tag that he had."""
    tag: str
    """The tag that he has now."""
    number: str | None
    name: str | None = None
    side: str | None = None
    unit: str = ""
    role: Impression | None = None
    """None for a vehicle, and for a tag that nobody has registered."""
    airborne: bool = False
    vehicle: VehicleFacts | None = None
    retired: tuple[str, ...] = ()
    """Tags that have been replaced. A phone that has not heard may still use one, so they go on meaning him."""
    listed: bool = True
    """False for an unknown tag that has only ever been named as a medic."""
    presence: Literal["expected", "checked_in", "signed_out"] = "expected"
    left_play: bool = False
    """Since a sign-out or an incident, until he is checked in or plays again."""
    status: Status = "in_play"
    since: int | None = None
    cause: str | None = None
    """The id of the action behind the status."""
    cause_device: str | None = None
    due_at: int | None = None
    """The deadline, or None while its clock is frozen. For `ready` and `release_due`, when that began."""
    clock: Clock | None = None
    stay: Stay | None = None
    reason: str | None = None
    """Why he is `walking` or `removed`, where that was recorded."""
    medic: str | None = None
    patients: tuple[str, ...] = ()
    fought: bool = False
    bleed_out: Clock | None = None
    """Runs from his last hit. It is kept through a treatment, in case that is broken."""
    treatments: int = 0
    """Those finished in this life."""
    deaths: int = 0
    """His arrivals that began a dead time, or would have."""
    lives_granted: int = 0
    lives_outside_pool: int = 0
    """Granted lives that he has yet to use."""
    out: bool = False
    """He has no life left. This outlasts an ejection, which is the only other status that he can have."""


def name_of(subject: Subject) -> str:
    return " ".join(filter(None, (subject.number, subject.name))) or subject.tag


def are_enemies(side: str | None, other: str | None) -> bool:
    return side is not None and other is not None and side != other
