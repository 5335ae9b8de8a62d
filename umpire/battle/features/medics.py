"""Medics: treatment, and how many a side may field (IV.1)."""

from dataclasses import dataclass, replace

from umpire.battle.core.action_fields import TAG
from umpire.battle.core.clocks import work_ends
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import MEDICS
from umpire.battle.core.state import State
from umpire.battle.core.statuses import become, catch_up, check_in, subject_named
from umpire.battle.core.subjects import AWAY, CASUALTY, HELD, Subject, are_enemies, name_of
from umpire.battle.features.casualties import bleed_out_clock
from umpire.fields.times import MINUTE
from umpire.rules.book import side_setting

feature = Feature()
feature.objection("treat_medic", "IV.1.2", "{name} is a medic, and no medic can be treated.", "Send him to the CCP.")
feature.objection("treat_walker", "IV.1.0", "{name} has left the spot where he fell.", "Send him on to the CCP.")
feature.objection("bled_out", "I.0", "{name} has bled out.", "Send him to the CCP.")
feature.objection(
    "treat_occupant", "III.5.2", "{name} was aboard a vehicle that was knocked out.", "Send him to the CCP."
)
feature.objection(
    "treat_shooter",
    "IV.3.4.1",
    "{name} shot a civilian without cause, so no medic may help him.",
    "Send him to the CCP.",
)
feature.objection(
    "treat_prisoner",
    "I.3.5",
    "{name} was taken prisoner, and needs no medic.",
    "He is back in play on reaching his own CCP.",
)
feature.objection("treat_at_ccp", "I.6.4", "{name} is already at the CCP.", "He serves his dead time there.")
feature.objection("treat_self", "IV.1.0", "{name} cannot treat himself.", "Fetch someone else, or send him to the CCP.")
feature.objection("treatments_used", "I.0", "{name} has no treatment left in this life.", "Send him to the CCP.")
feature.objection("not_a_medic", "IV.1.0", "{medic} is not a medic.", "Fetch a medic, or send {name} to the CCP.")
feature.objection(
    "medic_out", "IV.1.0", "{medic} is out of action himself.", "Fetch another medic, or send {name} to the CCP."
)
feature.objection("medic_busy", "IV.1.2", "{medic} already has a patient.", "Wait, or break off that treatment.")
feature.objection(
    "treat_enemy",
    "IV.1.2",
    "{medic} may treat the enemy only while he is their prisoner.",
    "Fetch a medic of {name}'s own side.",
)
feature.objection(
    "treatment_unfinished",
    "IV.1.0",
    "{name} has not had the medic's full time.",
    "Stay with him. The clock revives him by itself.",
)
feature.objection(
    "medic_lost",
    "IV.1.0",
    "{medic} was out of action before {name}'s treatment was done, so the log shows {name} still down.",
    "If he is already back in play, make the revival count rather than call him in.",
    notice=True,
)


_UNTREATABLE = {
    "walking": "treat_walker",
    "returning": "treat_prisoner",
    "prisoner": "treat_prisoner",
    "release_due": "treat_prisoner",
    "at_ccp": "treat_at_ccp",
}
_SENT_BACK = {"aboard": "treat_occupant", "improper_shooting": "treat_shooter"}


@feature.action_on(
    "man",
    MEDICS,
    shows="in_play",
    fields={"medic": TAG},
    bystanders={"medic": "began treating {subject:who}"},
    words=["treatment started by {medic:who}"],
)
def treatment_started(context: Context, patient: Subject) -> None:
    medic = subject_named(context, context.fields["medic"], listed=False)
    if medic.status == "off_field":
        check_in(context, medic)
    others = [other for other in _patients_of(context, medic) if other is not patient]
    objection = _against_patient(context, patient, medic) or _against_medic(context, patient, medic, busy=bool(others))
    if context.stopped_by(objection, patient, medic=name_of(medic)) or patient.medic == medic.id:
        return
    if patient.status not in ("down", "treating"):
        # His hit was not recorded, and this is the first that is known of it.
        patient.bleed_out = bleed_out_clock(context, patient)
    become(context, patient, "treating", context.clock(context.number("treatment_minutes") * MINUTE))
    patient.medic = medic.id
    medic.patients = (*(other.id for other in others), patient.id)


def _anyone_treats(context: Context, patient: Subject) -> bool:
    return bool(side_setting(context.state.numbers, "anyone_treats", patient.side))


def _against_patient(context: Context, patient: Subject, medic: Subject) -> str | None:
    if patient is medic and _anyone_treats(context, patient):
        return "treat_self"
    if patient is medic or patient.role == "medic":
        return "treat_medic"
    if patient.status == "walking" and patient.clock:
        return "bled_out"
    most = side_setting(context.state.numbers, "treatments_per_life", patient.side)
    used_up = "treatments_used" if most is not None and patient.treatments >= most else None
    return _SENT_BACK.get(patient.reason or "") or _UNTREATABLE.get(patient.status) or used_up


def _against_medic(context: Context, patient: Subject, medic: Subject, *, busy: bool) -> str | None:
    if medic.vehicle or (medic.role not in ("medic", None) and not _anyone_treats(context, patient)):
        return "not_a_medic"
    if medic.status in CASUALTY or medic.status in AWAY:
        return "medic_out"
    if busy:
        return "medic_busy"
    return "treat_enemy" if are_enemies(patient.side, medic.side) and medic.status not in HELD else None


@feature.action_on("man", MEDICS, words=["treatment broken off"])
def treatment_broken(context: Context, patient: Subject) -> None:
    if patient.status == "treating":
        _break_off(context, patient)


def _break_off(context: Context, patient: Subject) -> None:
    """His first deadline for bleeding out stands."""
    due = work_ends(context.state.pauses, patient.bleed_out) if patient.bleed_out else None
    become(context, patient, "walking" if due is not None and due <= context.at else "down", patient.bleed_out)


@feature.action_on("man", MEDICS)
def treatment_finished(context: Context, patient: Subject) -> None:
    """A treatment ends by itself, so a man who is still being treated is not done."""
    if patient.status == "treating" and not context.stopped_by("treatment_unfinished", patient):
        patient.treatments += 1
        become(context, patient, "in_play")


def _patients_of(context: Context, medic: Subject) -> list[Subject]:
    patients = [context.state.subjects[patient] for patient in medic.patients]
    for patient in patients:
        catch_up(context.state, patient, context.at)
    return [patient for patient in patients if patient.medic == medic.id]


@feature.on_status_change
def _abandon_patients(context: Context, medic: Subject) -> None:
    if not medic.patients:
        return
    patients = _patients_of(context, medic)
    medic.patients = ()
    for patient in patients:
        treatment, device = patient.cause or "", patient.cause_device
        if context.decisions.get((treatment, "medic_lost")) == "stand":
            continue
        # The phone that timed the treatment may have seen it through without hearing of this.
        if device != context.action.device:
            notice = context.conflict("medic_lost", patient, medic=name_of(medic))
            against = replace(notice, against=notice.action, against_device=notice.device, ccp=None)
            context.notify(replace(against, action=treatment, device=device))
        _break_off(context, patient)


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

    own = (man for man in state.subjects.values() if man.role and man.side == side)
    here = [man for man in own if man.status not in AWAY and not (man.out and man.left_play)]
    return MedicAllowance(strength([man for man in here if man.presence == "checked_in"]), strength(here))
