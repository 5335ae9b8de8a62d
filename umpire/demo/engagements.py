"""The things that happen in a battle, each as the records that staff would make of it."""

from umpire.demo.record_writer import MARSHALS, MEDIC, REFEREE, SECOND_REFEREE, RecordWriter
from umpire.fields.inputs import Json
from umpire.rulebooks.loader import LIVE_BOOK
from umpire.services.rulings import rulings_of

_ENEMY = {"allied": "axis", "axis": "allied"}
# The Axis medic carries no phone, so a referee times him.
_MEDICS = {"allied": (124, MEDIC), "axis": (224, SECOND_REFEREE)}
_WALK_MINUTES = 3


def casualties(log: RecordWriter, minute: float, side: str, how_many: int, *, delay: float = 1) -> list[str]:
    """For most men the first record is the scan at the CCP. They leave `delay` minutes after they are ready."""
    arrival = minute + _WALK_MINUTES
    leaving = arrival + log.book.numbers["dead_minutes"] + delay
    men = log.pick(side, how_many, minute, leaving + _WALK_MINUTES)
    for man in men:
        if log.random.random() < 0.2:
            log.write(minute, SECOND_REFEREE, "hit", man, cause="fire")
        log.write(arrival, MARSHALS[side], "arrived", man, ccp=side)
        log.write(leaving, MARSHALS[side], "sent_out", man)
    return men


def skirmishes(log: RecordWriter, since: int, until: int, hard_pressed: str) -> None:
    for minute in range(since, until, 6):
        for side in MARSHALS:
            if lost := log.random.randint(0, 4 if side == hard_pressed else 2):
                casualties(log, minute + log.random.uniform(0, 4), side, lost)


def assault(log: RecordWriter, minute: float, side: str, attackers: Json, defenders: Json, in_cover: int) -> None:
    situation = {"attackers": {"weapons": attackers}, "defenders": {"weapons": defenders, "in_cover": in_cover}}
    figures = _record_ruling(log, minute, "close-assault", situation)["figures"]
    casualties(log, minute + 1, side, figures["attacker_casualties"])
    casualties(log, minute + 1, _ENEMY[side], figures["defender_casualties"])


def shot_at_vehicle(log: RecordWriter, minute: float, number: int, **situation: object) -> None:
    """A vehicle that is killed stays as a wreck until its time is served."""
    vehicle = log.tag(number)
    outcome = _record_ruling(log, minute, "vehicle-kill", situation, vehicle)["outcome"]
    if outcome == "kill":
        log.write(minute + 0.1, REFEREE, "knocked_out", vehicle)
        log.write(minute + 1, REFEREE, "wreck_left", vehicle)
        log.write(minute + log.book.numbers["vehicle_dead_minutes"] + 4, REFEREE, "retrieved", vehicle)
    elif outcome == "driven_off":
        log.write(minute + 0.1, REFEREE, "driven_off", vehicle)
        log.write(minute + 3, REFEREE, "disengaged", vehicle)


def prisoners(log: RecordWriter, minute: float, side: str, how_many: int, held_minutes: int) -> None:
    release = minute + held_minutes
    for man in log.pick(side, how_many, minute, release + 2 * _WALK_MINUTES):
        log.write(minute, SECOND_REFEREE, "captured", man, side=_ENEMY[side])
        log.write(release, SECOND_REFEREE, "released", man)
        log.write(release + _WALK_MINUTES, MARSHALS[side], "arrived", man, ccp=side)
        log.write(release + _WALK_MINUTES + 1, MARSHALS[side], "sent_out", man)


def treatment(log: RecordWriter, minute: float, side: str) -> None:
    medic, phone = _MEDICS[side]
    [patient] = log.pick(side, 1, minute, minute + log.book.numbers["treatment_minutes"] + 1)
    log.write(minute, phone, "treatment_started", patient, medic=log.tag(medic))


def _record_ruling(log: RecordWriter, minute: float, ruling: str, situation: Json, subject: str | None = None) -> Json:
    verdict = rulings_of(LIVE_BOOK)[ruling].decide(log.book, situation, log.random.randrange).as_json()
    log.write(minute, REFEREE, "ruled", subject, ruling=ruling, situation=situation, verdict=verdict)
    return verdict
