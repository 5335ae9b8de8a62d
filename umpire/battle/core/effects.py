"""Which function gives each kind of action its effect, and who is in a position to be affected."""

from collections.abc import Callable
from dataclasses import replace

from umpire.battle.core.aliases import id_of
from umpire.battle.core.context import Turn
from umpire.battle.core.presence import shown_present
from umpire.battle.core.statuses import become, meet
from umpire.battle.core.subjects import Subject, VehicleFacts
from umpire.battle.features import (
    casualties,
    ccp,
    fire_missions,
    guns,
    medics,
    minefields,
    registration,
    scenario,
    structures,
    vehicles,
)
from umpire.battle.permissions import post_of

_OnSubject = Callable[[Turn, Subject], None]


def _treatment_started(turn: Turn, patient: Subject) -> None:
    medic = meet(turn, turn.fields["medic"], listed=False)
    if medic.status == "off_field":
        registration.checked_in(turn, medic)
    medics.treatment_started(turn, patient, medic)


ON_SCENARIO: dict[str, Callable[[Turn], None]] = {
    "paused": scenario.paused,
    "resumed": scenario.resumed,
    "scenario_started": scenario.scenario_started,
    "scenario_ended": scenario.scenario_ended,
    "scenario_amended": scenario.scenario_amended,
    "announced": scenario.announced,
    "approved": scenario.approved,
    "ruled": scenario.ruled,
    "overruled": scenario.overruled,
    "ccp_moved": ccp.ccp_moved,
    "minefield_taped": minefields.minefield_taped,
    "mines_laid": minefields.mines_laid,
    "mines_recovered": minefields.mines_recovered,
    "lane_begun": minefields.lane_begun,
    "bangalore_fired": minefields.bangalore_fired,
    "lane_shot": minefields.lane_shot,
    "lane_shelled": minefields.lane_shelled,
    "lane_opened": minefields.lane_opened,
    "structure_destroyed": structures.structure_destroyed,
    "structure_repaired": structures.structure_repaired,
    "gun_declared": guns.gun_declared,
    "gun_fired": guns.gun_fired,
    "burst_started": guns.burst_started,
    "burst_stopped": guns.burst_stopped,
    "ammo_run": guns.ammo_run,
    "mission_called": fire_missions.mission_called,
    "mission_resolved": fire_missions.mission_resolved,
}
ON_ROSTER: dict[str, _OnSubject] = {
    "walk_on": registration.walk_on,
    "vehicle_registered": registration.vehicle_registered,
    "side_changed": registration.side_changed,
    "tag_replaced": registration.tag_replaced,
    "linked": registration.linked,
    "checked_in": registration.checked_in,
    "signed_out": registration.signed_out,
    "incident": registration.signed_out,
    "withdrawn": registration.withdrawn,
    "ejected": registration.ejected,
    "ejection_lifted": registration.ejection_lifted,
}
_ON_EITHER: dict[str, _OnSubject] = {
    "arrived": ccp.arrived,
    "acknowledged": ccp.acknowledged,
    "sent_out": ccp.sent_out,
    "dropped": casualties.dropped,
}
ON_MAN: dict[str, _OnSubject] = {
    **_ON_EITHER,
    "hit": casualties.hit,
    "walked": casualties.walked,
    "sent_to_ccp": casualties.sent_to_ccp,
    "captured": casualties.captured,
    "released": casualties.released,
    "executed": casualties.released,
    "treatment_started": _treatment_started,
    "treatment_broken": medics.treatment_broken,
    "treatment_finished": medics.treatment_finished,
    "clearer_joined": minefields.clearer_joined,
    "clearer_left": minefields.clearer_left,
}
ON_VEHICLE: dict[str, _OnSubject] = {
    **_ON_EITHER,
    "hit": vehicles.knocked_out,
    "knocked_out": vehicles.knocked_out,
    "driven_off": vehicles.driven_off,
    "disengaged": vehicles.disengaged,
    "wreck_left": vehicles.wreck_left,
    "wreck_moved": vehicles.wreck_moved,
    "retrieved": vehicles.retrieved,
    "captured": vehicles.captured,
    "released": vehicles.released,
}
# These put a man who had left play back into it.
SIGHTINGS = frozenset(
    {"arrived", "hit", "sent_to_ccp", "captured", "treatment_started", "dropped", "clearer_joined",
     "knocked_out", "driven_off"}
)  # fmt: skip


def take_effect(turn: Turn) -> None:
    kind, name = turn.action.kind, turn.action.subject
    _cancel_sign_outs(turn)
    if kind in ON_SCENARIO:
        ON_SCENARIO[kind](turn)
    elif name is not None:
        subject = meet(turn, name)
        subject.name = subject.name or turn.fields.get("label")
        if kind in ON_ROSTER:
            ON_ROSTER[kind](turn, subject)
        elif _is_on_the_field(turn, subject):
            _affect(turn, subject)


def _cancel_sign_outs(turn: Turn) -> None:
    for name in shown_present(turn.action):
        subject = turn.state.subjects.get(id_of(turn.state.directory, name))
        if subject and subject.presence == "signed_out":
            subject.presence = "checked_in"


def _is_on_the_field(turn: Turn, subject: Subject) -> bool:
    kind, status = turn.action.kind, subject.status
    if status not in ("off_field", "removed", "withdrawn"):
        return True
    if kind == "sent_out" and status == "removed":
        turn.notify(replace(turn.flag("ejected_sent_out", subject), ccp=_ccp_of(turn)))
    if kind not in SIGHTINGS or (status != "off_field" and turn.stopped_by(status, subject)):
        return False
    if status == "removed":
        become(turn, subject, "in_play")
    registration.checked_in(turn, subject)
    return True


def _affect(turn: Turn, subject: Subject) -> None:
    kind = turn.action.kind
    unregistered = subject.role is None and subject.vehicle is None
    if unregistered and kind not in ON_MAN and subject.status in ("in_play", "ready"):
        subject.vehicle = VehicleFacts()
    effect = (ON_VEHICLE if subject.vehicle else ON_MAN).get(kind)
    if effect:
        effect(turn, subject)
    else:
        turn.stopped_by("not_a_man" if subject.vehicle else "not_a_vehicle", subject)


def _ccp_of(turn: Turn) -> str | None:
    return post_of(turn.action.device).ccp if turn.action.device else None
