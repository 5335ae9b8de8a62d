"""Men in the field: hits, prisoners and drops."""

from umpire.battle.core.context import Turn
from umpire.battle.core.statuses import become, time_in_status
from umpire.battle.core.subjects import FIGHTING, HELD, Subject
from umpire.fields.times import MINUTE, SECOND


def hit(turn: Turn, man: Subject) -> None:
    objection = out_of_reach(man)
    if not turn.stopped_by(objection, man) and (objection or man.status in FIGHTING):
        fall(turn, man)


def fall(turn: Turn, man: Subject) -> None:
    """No medic can treat a medic (IV.1.2), so he sets off at once."""
    become(turn, man, "walking" if man.role == "medic" else "down")


def walked(turn: Turn, man: Subject) -> None:
    if man.status in ("down", "treating"):
        become(turn, man, "walking")


def sent_to_ccp(turn: Turn, man: Subject) -> None:
    """A casualty whom no medic may treat."""
    if not turn.stopped_by(out_of_reach(man), man) and man.status not in ("walking", "returning"):
        become(turn, man, "walking", reason=turn.fields["reason"])


def out_of_reach(subject: Subject) -> str | None:
    if subject.status == "at_ccp":
        return "hit_at_ccp"
    return "hit_prisoner" if subject.status in HELD else None


def captured(turn: Turn, man: Subject) -> None:
    if man.status not in HELD and not turn.stopped_by(_against_capture(turn, man), man):
        become(turn, man, "prisoner", turn.clock(turn.number("prisoner_minutes") * MINUTE))


def _against_capture(turn: Turn, man: Subject) -> str | None:
    # Most revivals go unrecorded, so a man hit longer ago than a treatment takes may be alive again.
    just_hit = time_in_status(turn, man) < turn.number("treatment_minutes") * MINUTE
    if man.status in ("at_ccp", "treating") or (man.status in ("down", "walking") and just_hit):
        return "capture_casualty"
    return "capture_friend" if man.side is not None and turn.fields.get("side") == man.side else None


def released(turn: Turn, man: Subject) -> None:
    if man.status not in ("returning", "at_ccp", "ready"):
        become(turn, man, "returning")


def dropped(turn: Turn, subject: Subject) -> None:
    by_parachute = turn.fields["by"] == "parachute"
    if subject.status == "descending" or turn.stopped_by(_against_drop(turn, subject, by_parachute), subject):
        return
    subject.drops += by_parachute
    seconds = turn.number("descent_seconds" if by_parachute else "glider_seconds")
    become(turn, subject, "descending", turn.clock(seconds * SECOND))


def _against_drop(turn: Turn, subject: Subject, by_parachute: bool) -> str | None:
    if subject.status not in FIGHTING:
        return "drop_casualty"
    if not by_parachute:
        return None
    if subject.role is not None and not subject.airborne:
        return "drop_not_airborne"
    if subject.drops >= turn.number("drops_per_scenario"):
        return "drop_again"
    return "drop_after_combat" if subject.fought else None
