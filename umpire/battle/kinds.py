"""Every kind of action: what it holds, who may record it, and whether it belongs to a scenario or the event."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from umpire.fields.action_inputs import ActionId, Amount, Document, Moment
from umpire.fields.inputs import Choice, Count, Field, Fields, Flag, Input, Json, Several, Text, describe_fields

Scope = Literal["scenario", "event"]

ROLES = ("organiser", "referee", "marshal", "medic", "gate")
REFEREES = ("organiser", "referee")
_MARSHALS = (*REFEREES, "marshal")
_MEDICS = (*REFEREES, "medic")
_GATE = (*REFEREES, "gate")

CORRECTIONS = frozenset({"undone", "settled"})
"""These find their action by id anywhere in the event, so they may leave out the scenario."""


@dataclass(frozen=True)
class Kind:
    scope: Scope
    roles: tuple[str, ...]
    fields: Fields
    """All that it may hold but `id`, `kind` and `at`."""


def _optional(value: Input) -> Field:
    return Field(value, None)


def _one_of(label: str, *options: str) -> Choice:
    return Choice(label, {option: option.replace("_", " ").capitalize() for option in options})


def _name(label: str) -> Text:
    return Text(label, longest=200)


_SUBJECT = Text("Tag", longest=64)
_SUBJECTS = _optional(Several("Tags", _SUBJECT, most=200))
_SIDE = Text("Side", longest=64)
_CCP = Text("CCP", longest=64)
_TOLD = _optional(Moment("The time that the marshal spoke"))
_BORE = Amount("Bore", unit="mm", least=1, most=1_000)
_ROUNDS = Count("Rounds", least=1)
_LANE = ActionId("Lane")
_GUN = ActionId("Gun")
_MILLISECONDS = 2**53
_COMMON = {
    "scenario": _optional(Text("Scenario", longest=64)),
    "override": _optional(Text("A referee's reason", longest=2_000)),
    "version": _optional(Text("The last amendment that the phone held, or start", longest=64)),
    "device": _optional(Text("Device", longest=1_000)),
    "count": _optional(Count("The device's running count", least=1, most=_MILLISECONDS)),
    "clock": _optional(Count("The device's own time", unit="ms", least=-_MILLISECONDS, most=_MILLISECONDS)),
    "offset": _optional(Count("Its correction", unit="ms", least=-_MILLISECONDS, most=_MILLISECONDS)),
}
_RULING: Mapping[str, Input | Field] = {
    "ruling": Text("Ruling", longest=64),
    "situation": Document("Situation"),
    "verdict": Document("Verdict"),
    "dice": _optional(Several("Dice", Count("Face"))),
}
_GROUND = {
    "name": _name("Name"),
    "side": _SIDE,
    "layer": _name("Laid by"),
    "width_yd": Count("Width", unit="yd", least=1, most=2_000),
    "depth_yd": Count("Depth", unit="yd", least=1, most=300),
}


def _kind(roles: tuple[str, ...], where: Scope = "scenario", /, **own: Input | Field) -> Kind:
    fields = {name: value if isinstance(value, Field) else Field(value) for name, value in own.items()}
    if "subject" in fields:
        fields["label"] = _optional(_name("What to call someone with no tag"))
    return Kind(where, roles, {**fields, **_COMMON})


def _on_subject(roles: tuple[str, ...], where: Scope = "scenario", /, **own: Input | Field) -> Kind:
    return _kind(roles, where, subject=_SUBJECT, **own)


_MEN = {
    "hit": _on_subject(
        _MEDICS,
        cause=_optional(
            _one_of("Cause", "fire", "blast", "mine", "ambush", "assault", "talked_to_casualty", "ignored_ccp_warning")
        ),
    ),
    "walked": _on_subject(_MEDICS),
    "sent_to_ccp": _on_subject(_MEDICS, reason=_one_of("Reason", "improper_shooting", "foul_carry", "aboard")),
    "arrived": _on_subject(
        _MARSHALS, ccp=_CCP, told=_TOLD, **{"as": _optional(_one_of("Arrives as", "prisoner", "casualty"))}
    ),
    "acknowledged": _on_subject(_MARSHALS, told=_TOLD),
    "sent_out": _on_subject(_MARSHALS),
    "captured": _on_subject(_MARSHALS, side=_optional(_SIDE)),
    "released": _on_subject(_MARSHALS),
    "executed": _on_subject(_MARSHALS),
    "treatment_started": _on_subject(_MEDICS, medic=_SUBJECT),
    "treatment_broken": _on_subject(_MEDICS),
    "treatment_finished": _on_subject(_MEDICS),
    "dropped": _on_subject(REFEREES, by=_one_of("By", "parachute", "glider")),
}

_PLAY = {
    "paused": _kind(ROLES),
    "resumed": _kind(ROLES),
    "scenario_started": _kind(_MARSHALS),
    "scenario_ended": _kind(_MARSHALS),
    "scenario_amended": _kind(REFEREES, settings=Document("Changed settings"), note=_optional(Text("Note"))),
    "announced": _kind(REFEREES),
    "approved": _kind(REFEREES, by=_name("Operations Officer")),
    "ccp_moved": _kind(REFEREES, ccp=_CCP, location=_name("New place")),
    "ruled": _kind(
        REFEREES,
        subject=_optional(_SUBJECT),
        **_RULING,
        outcome=_optional(_name("The referee's own outcome, with an override")),
    ),
    "overruled": _kind(REFEREES, action=ActionId("Ruling"), outcome=_name("Outcome"), reason=Text("Reason")),
    "undone": _kind(ROLES, action=ActionId("Action")),
    "settled": _kind(
        REFEREES,
        action=ActionId("Action"),
        decision=_one_of("Decision", "stand", "dismiss"),
        notice=_optional(Text("The code of a notice; left out for a conflict", longest=64)),
    ),
}

_REGISTRATION = {
    "walk_on": _on_subject(
        _GATE,
        "event",
        name=_name("Name"),
        side=_optional(_SIDE),
        unit=_optional(_name("Unit")),
        role=_optional(_one_of("Role", "soldier", "medic", "civilian", "partisan")),
        airborne=_optional(Flag("Airborne")),
    ),
    "vehicle_registered": _on_subject(
        _GATE,
        "event",
        name=_optional(_name("Name")),
        side=_optional(_SIDE),
        category=_optional(_one_of("Class", "unarmoured", "half_track", "carrier", "armoured_car", "tank")),
        capture_consent=Flag("The owner allows capture"),
        projectile_consent=Flag("The owner allows projectiles"),
    ),
    "side_changed": _on_subject((*_GATE, "marshal"), "event", side=_SIDE),
    "tag_replaced": _on_subject((*_GATE, "marshal"), "event", tag=_SUBJECT),
    "linked": _on_subject(ROLES, "event", to=_SUBJECT),
    "checked_in": _on_subject((*_GATE, "marshal"), "event"),
    "signed_out": _on_subject(ROLES, "event"),
    "incident": _kind(ROLES, "event", subject=_optional(_SUBJECT), note=Text("Note", longest=4_000)),
    "ejected": _on_subject(
        REFEREES,
        "event",
        scope=_one_of("For", "event", "day"),
        ground=_optional(_one_of("Ground", "uncooperative_prisoner", "vehicle_abuse", "false_answer")),
        reason=_optional(Text("Reason")),
    ),
    "ejection_lifted": _on_subject(REFEREES, "event"),
}

_VEHICLES = {
    "driven_off": _on_subject(REFEREES),
    "disengaged": _on_subject(REFEREES),
    "knocked_out": _on_subject(REFEREES, aboard=_SUBJECTS),
    "wreck_left": _on_subject(REFEREES),
    "wreck_moved": _on_subject(REFEREES),
    "retrieved": _on_subject(REFEREES, enemy_present=_optional(Flag("The enemy holds the ground"))),
    "withdrawn": _on_subject(_GATE, "event"),
}

_ENGINEERING = {
    "minefield_taped": _kind(
        REFEREES,
        **_GROUND,
        tape_yd=_optional(Count("Tape, if not the length of the four edges", unit="yd", least=1)),
        before_play=_optional(Flag("Laid before play began")),
    ),
    "mines_laid": _kind(
        REFEREES,
        **_GROUND,
        mines=Count("Mines", least=1),
        inside_tape=_optional(Flag("Inside a taped field")),
    ),
    "mines_recovered": _kind(
        _GATE, field=ActionId("Minefield"), mines=_optional(Count("Mines")), tape=_optional(Flag("The tape is in"))
    ),
    "lane_begun": _kind(REFEREES, field=ActionId("Minefield"), width_yd=Count("Width", unit="yd", least=1, most=30)),
    "clearer_joined": _on_subject(REFEREES, lane=_LANE, method=_one_of("Method", "detector", "probing")),
    "clearer_left": _on_subject(REFEREES),
    "bangalore_fired": _kind(
        REFEREES, lane=_LANE, length_yd=Count("Length", unit="yd", least=1, most=300), torpedo=_name("Its mark")
    ),
    "lane_shot": _kind(REFEREES, lane=_LANE, rounds=_ROUNDS, range_yd=Count("Range", unit="yd")),
    "lane_shelled": _kind(REFEREES, lane=_LANE, rounds=_ROUNDS, bore_mm=_BORE),
    "lane_opened": _kind(REFEREES, lane=_LANE),
    "structure_destroyed": _kind(
        REFEREES,
        name=_name("Name"),
        structure=_one_of("Structure", "bridge", "wooden_bridge", "building", "fortification"),
        method=_one_of("Method", "charge", "burning"),
        gallons=_optional(Amount("Water marked as petrol before play", unit="gallons")),
        inside=_SUBJECTS,
    ),
    "structure_repaired": _kind(REFEREES, structure=ActionId("Structure")),
}

_GUNS = {
    "gun_declared": _kind(
        REFEREES,
        name=_name("Name"),
        side=_SIDE,
        supply=_one_of("Supply", "propane", "rounds", "unlimited"),
        stock=Count("Boxes, rounds or nominal load"),
        canister=_optional(Count("Of which canister")),
    ),
    "gun_fired": _kind(REFEREES, gun=_GUN, canister=_optional(Flag("Canister"))),
    "burst_started": _kind(REFEREES, gun=_GUN),
    "burst_stopped": _kind(REFEREES, gun=_GUN),
    "ammo_run": _kind(_MARSHALS, subject=_optional(_SUBJECT), ccp=_CCP, gun=_optional(_GUN)),
    "mission_called": _kind(
        REFEREES,
        side=_SIDE,
        support=_one_of("Support", "artillery", "air"),
        target=_optional(_name("Target")),
        bore_mm=_optional(_BORE),
        corrects=_optional(ActionId("The mission that it corrects")),
    ),
    "mission_resolved": _kind(REFEREES, mission=ActionId("Mission"), **_RULING),
}

KINDS: Mapping[str, Kind] = {**_MEN, **_PLAY, **_REGISTRATION, **_VEHICLES, **_ENGINEERING, **_GUNS}


def describe_kinds() -> Json:
    """What a phone needs in order to check a record that another phone hands it."""
    return {
        name: {"scope": kind.scope, "roles": list(kind.roles), "fields": _shapes(kind.fields)}
        for name, kind in KINDS.items()
    }


def _shapes(fields: Fields) -> list[Json]:
    own = {name: field for name, field in fields.items() if name not in _COMMON}
    wanted = ("name", "type", "required", "least", "most", "options")
    return [{key: field[key] for key in wanted if key in field} for field in describe_fields(own)]
