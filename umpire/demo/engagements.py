"""The things that happen in a battle, each as the records that staff would make of it."""

from umpire.demo.record_writer import MARSHALS, MEDIC, REFEREE, SECOND_REFEREE, Notepad
from umpire.fields.inputs import Json
from umpire.rulebooks.loader import LIVE_BOOK
from umpire.services.rulings import rulings_of

_ENEMY = {"allied": "axis", "axis": "allied"}
# The Axis medic carries no phone, so a referee times him.
_MEDICS = {"allied": (124, MEDIC), "axis": (224, SECOND_REFEREE)}
_WALK_MINUTES = 3


def casualties(pad: Notepad, minute: float, side: str, how_many: int, *, dawdle: float = 1) -> list[str]:
    """As in life, the first record of most is the scan at the CCP. They leave `dawdle` minutes after they may."""
    arrival = minute + _WALK_MINUTES
    leaving = arrival + pad.book.numbers["dead_minutes"] + dawdle
    men = pad.pick(side, how_many, minute, leaving + _WALK_MINUTES)
    for man in men:
        if pad.chance.random() < 0.2:
            pad.write(minute, SECOND_REFEREE, "hit", man, cause="fire")
        pad.write(arrival, MARSHALS[side], "arrived", man, ccp=side)
        pad.write(leaving, MARSHALS[side], "sent_out", man)
    return men


def skirmishes(pad: Notepad, since: int, until: int, hard_pressed: str) -> None:
    for minute in range(since, until, 6):
        for side in MARSHALS:
            if lost := pad.chance.randint(0, 4 if side == hard_pressed else 2):
                casualties(pad, minute + pad.chance.uniform(0, 4), side, lost)


def assault(pad: Notepad, minute: float, side: str, attackers: Json, defenders: Json, in_cover: int) -> None:
    situation = {"attackers": {"weapons": attackers}, "defenders": {"weapons": defenders, "in_cover": in_cover}}
    figures = _rule(pad, minute, "close-assault", situation)["figures"]
    casualties(pad, minute + 1, side, figures["attacker_casualties"])
    casualties(pad, minute + 1, _ENEMY[side], figures["defender_casualties"])


def shot_at_vehicle(pad: Notepad, minute: float, number: int, **situation: object) -> None:
    """A vehicle that is killed stays as a wreck until its time is served."""
    vehicle = pad.tag(number)
    outcome = _rule(pad, minute, "vehicle-kill", situation, vehicle)["outcome"]
    if outcome == "kill":
        pad.write(minute + 0.1, REFEREE, "knocked_out", vehicle)
        pad.write(minute + 1, REFEREE, "wreck_left", vehicle)
        pad.write(minute + pad.book.numbers["vehicle_dead_minutes"] + 4, REFEREE, "retrieved", vehicle)
    elif outcome == "driven_off":
        pad.write(minute + 0.1, REFEREE, "driven_off", vehicle)
        pad.write(minute + 3, REFEREE, "disengaged", vehicle)


def prisoners(pad: Notepad, minute: float, side: str, how_many: int, held_minutes: int) -> None:
    release = minute + held_minutes
    for man in pad.pick(side, how_many, minute, release + 2 * _WALK_MINUTES):
        pad.write(minute, SECOND_REFEREE, "captured", man, side=_ENEMY[side])
        pad.write(release, SECOND_REFEREE, "released", man)
        pad.write(release + _WALK_MINUTES, MARSHALS[side], "arrived", man, ccp=side)
        pad.write(release + _WALK_MINUTES + 1, MARSHALS[side], "sent_out", man)


def treatment(pad: Notepad, minute: float, side: str) -> None:
    medic, phone = _MEDICS[side]
    [patient] = pad.pick(side, 1, minute, minute + pad.book.numbers["treatment_minutes"] + 1)
    pad.write(minute, phone, "treatment_started", patient, medic=pad.tag(medic))


def _rule(pad: Notepad, minute: float, ruling: str, situation: Json, subject: str | None = None) -> Json:
    verdict = rulings_of(LIVE_BOOK)[ruling].decide(pad.book, situation, pad.chance.randrange).as_json()
    pad.write(minute, REFEREE, "ruled", subject, ruling=ruling, situation=situation, verdict=verdict)
    return verdict
