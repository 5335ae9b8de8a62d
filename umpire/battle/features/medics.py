"""Medics: treatment, and how many a side may field."""

from dataclasses import dataclass

from umpire.battle.core.context import Turn
from umpire.battle.core.state import State
from umpire.battle.core.statuses import become, patients_of
from umpire.battle.core.subjects import AWAY, CASUALTY, HELD, Subject, are_enemies, name_of
from umpire.fields.times import MINUTE

_UNTREATABLE = {
    "walking": "treat_walker",
    "returning": "treat_prisoner",
    "prisoner": "treat_prisoner",
    "release_due": "treat_prisoner",
    "at_ccp": "treat_at_ccp",
}
_SENT_BACK = {"aboard": "treat_occupant", "improper_shooting": "treat_shooter"}


def treatment_started(turn: Turn, patient: Subject, medic: Subject) -> None:
    others = [other for other in patients_of(turn, medic) if other is not patient]
    objection = _against_patient(patient, medic) or _against_medic(patient, medic, busy=bool(others))
    if turn.stopped_by(objection, patient, medic=name_of(medic)) or patient.medic == medic.id:
        return
    become(turn, patient, "treating", turn.clock(turn.number("treatment_minutes") * MINUTE))
    patient.medic = medic.id
    medic.patients = (*(other.id for other in others), patient.id)


def _against_patient(patient: Subject, medic: Subject) -> str | None:
    if patient is medic or patient.role == "medic":
        return "treat_medic"
    return _SENT_BACK.get(patient.reason or "") or _UNTREATABLE.get(patient.status)


def _against_medic(patient: Subject, medic: Subject, *, busy: bool) -> str | None:
    if medic.vehicle or medic.role not in ("medic", None):
        return "not_a_medic"
    if medic.status in CASUALTY or medic.status in AWAY:
        return "medic_out"
    if busy:
        return "medic_busy"
    return "treat_enemy" if are_enemies(patient.side, medic.side) and medic.status not in HELD else None


def treatment_broken(turn: Turn, patient: Subject) -> None:
    if patient.status == "treating":
        become(turn, patient, "down")


def treatment_finished(turn: Turn, patient: Subject) -> None:
    """A treatment ends by itself, so a man who is still being treated is not done."""
    if patient.status == "treating" and not turn.stopped_by("treatment_unfinished", patient):
        become(turn, patient, "in_play")


@dataclass(frozen=True, slots=True)
class Strength:
    men: int
    medics: int
    allowed: int


@dataclass(frozen=True, slots=True)
class MedicAllowance:
    checked_in: Strength
    expected: Strength
    """With those who have yet to check in."""


def medic_allowance(state: State, side: str) -> MedicAllowance:
    def strength(men: list[Subject]) -> Strength:
        medics = sum(man.role == "medic" for man in men)
        return Strength(len(men), medics, len(men) // int(state.numbers["men_per_medic"]))

    here = [man for man in state.subjects.values() if man.role and man.side == side and man.status not in AWAY]
    return MedicAllowance(strength([man for man in here if man.presence == "checked_in"]), strength(here))
