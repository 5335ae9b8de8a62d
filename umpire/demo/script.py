"""The demo's script: one scenario is over, one is at its height, and one is to come."""

from collections.abc import Callable

from umpire.demo.engagements import assault, casualties, prisoners, shot_at_vehicle, skirmishes, treatment
from umpire.demo.record_writer import GATE, MARSHALS, REFEREE, SECOND_REFEREE, Notepad
from umpire.fields.inputs import Json

_ALWAYS = float("inf")


def _the_bridge(pad: Notepad) -> None:
    _registration(pad)
    _formation(pad, -270)
    mines = pad.write(-262, SECOND_REFEREE, "mines_laid", **_ground("Towpath", "axis", "Wes Lang", 4, 20), mines=8)
    skirmishes(pad, -266, -246, hard_pressed="allied")
    treatment(pad, -251, "allied")
    assault(pad, -244, "allied", {"semi_automatic": 7, "other_automatic": 2}, {"bolt_action": 5, "belt_fed": 1}, 5)
    shot_at_vehicle(pad, -236, 402, gun="panzerfaust_60", vehicle="m3_halftrack", facing="side", range_yd=20, rounds=1)
    prisoners(pad, -231, "allied", 2, held_minutes=9)
    skirmishes(pad, -230, -208, hard_pressed="axis")
    treatment(pad, -219, "axis")
    assault(pad, -204, "allied", {"bolt_action": 12, "other_automatic": 5}, {"bolt_action": 4, "belt_fed": 1}, 4)
    skirmishes(pad, -200, -188, hard_pressed="axis")
    pad.write(-160, REFEREE, "scenario_ended")
    pad.write(-148, GATE, "mines_recovered", field=mines, mines=6)
    _lunch(pad)


def _registration(pad: Notepad) -> None:
    people = [member["tag"] for member in pad.members if member["kind"] == "person"]
    absent = [pad.tag(119), pad.tag(247)]
    pad.keep_busy(absent, _ALWAYS)
    for tag in people:
        if tag not in absent:
            pad.write_for_event(pad.chance.uniform(-350, -300), GATE, "checked_in", tag)
    spare = next(member["tag"] for member in pad.members if member["kind"] == "spare")
    pad.write_for_event(-298, GATE, "walk_on", spare, name="Alec Brody", side="allied", unit="2nd Ox and Bucks")


def _formation(pad: Notepad, start: int) -> None:
    pad.write(start - 18, REFEREE, "approved", by="Maj. Colin Ashby")
    pad.write(start - 14, REFEREE, "announced")
    pad.write(start - 9, REFEREE, "announced")
    pad.write(start, REFEREE, "scenario_started")


def _lunch(pad: Notepad) -> None:
    [hurt] = pad.pick("axis", 1, -150, _ALWAYS)
    note = "Turned his ankle on the towpath. Seen at the first-aid tent, and driven home by his brother."
    pad.write_for_event(-150, SECOND_REFEREE, "incident", hurt, note=note)
    pad.write_for_event(-130, GATE, "signed_out", hurt)
    for man in pad.pick("allied", 3, -120, _ALWAYS):
        pad.write_for_event(-120, GATE, "signed_out", man)
    for man in pad.pick("allied", 4, -100, _ALWAYS):
        pad.write_for_event(-100, GATE, "side_changed", man, side="axis")


def _the_hedgerows(pad: Notepad) -> None:
    field = pad.write(-95, SECOND_REFEREE, "minefield_taped", **_ground("Orchard gap", "axis", "Dieter Reyes", 30, 21))
    sappers = pad.pick("allied", 2, -95, _ALWAYS)
    _formation(pad, -75)
    skirmishes(pad, -72, -54, hard_pressed="allied")
    shot_at_vehicle(pad, -58, 402, weapon="bipod_mg", target="half_track", range_yd=80, rounds=50, full_belt=True)
    prisoners(pad, -55, "axis", 2, held_minutes=12)
    assault(pad, -52, "axis", {"bolt_action": 8, "belt_fed": 2, "other_automatic": 2}, {"semi_automatic": 5}, 2)
    treatment(pad, -44, "allied")
    note = "It is getting hot, so prisoners are not to be kept standing."
    pad.version = pad.write(-40, REFEREE, "scenario_amended", settings={"prisoner_minutes": 12}, note=note)
    pad.write(-38, REFEREE, "announced")
    skirmishes(pad, -44, -34, hard_pressed="axis")
    _at_its_height(pad)
    lane = pad.write(-13, SECOND_REFEREE, "lane_begun", field=field, width_yd=3)
    for man, method in zip(sappers, ("detector", "probing"), strict=True):
        pad.write(-12, SECOND_REFEREE, "clearer_joined", man, lane=lane, method=method)


def _at_its_height(pad: Notepad) -> None:
    """Leaves men ready and waiting at each CCP, clocks running, a wreck, and one conflict to settle."""
    casualties(pad, -27, "allied", 3, dawdle=10)
    casualties(pad, -25, "axis", 2, dawdle=10)
    casualties(pad, -20, "allied", 2)
    assault(pad, -15, "allied", {"semi_automatic": 9, "automatic_rifle": 2, "other_automatic": 3}, _MG_POST, 3)
    shot_at_vehicle(pad, -11, 412, gun="bazooka_m9", vehicle="sdkfz251", facing="side", range_yd=40, rounds=1)
    casualties(pad, -10, "axis", 4)
    [lost] = pad.pick("axis", 1, -8, _ALWAYS)
    pad.write(-8, MARSHALS["allied"], "arrived", lost, ccp="allied")
    prisoners(pad, -6, "axis", 2, held_minutes=11)
    casualties(pad, -5, "allied", 3)
    prisoners(pad, -3, "allied", 1, held_minutes=11)
    treatment(pad, -1, "allied")


def _ground(name: str, side: str, layer: str, width_yd: int, depth_yd: int) -> Json:
    return {"name": name, "side": side, "layer": layer, "width_yd": width_yd, "depth_yd": depth_yd}


def _plan(name: str, starts_at: int, ends_at: int, notes: str, **settings: object) -> Json:
    return {"name": name, "starts_at": starts_at, "ends_at": ends_at, "notes": notes, "settings": settings}


_MG_POST = {"bolt_action": 3, "belt_fed": 1}
# Each sets its dead time, so that the script holds on a Sunday too.
_USUAL: Json = {"dead_minutes": 20, "vehicle_dead_minutes": 25}

SCENARIOS: tuple[tuple[Json, Callable[[Notepad], None]], ...] = (
    (
        _plan("The canal bridge", -270, -160, "The Allies must take the bridge and hold both ends of it.", **_USUAL),
        _the_bridge,
    ),
    (
        _plan(
            "The hedgerows",
            -75,
            165,
            "The Allies must open the sunken lane as far as the orchard.\nThe cattle field is out of bounds.",
            **_USUAL,
            tape_yd=150,
            off_map_artillery=True,
        ),
        _the_hedgerows,
    ),
    (
        _plan(
            "Counter-attack at the mill",
            210,
            330,
            "The Axis must retake the mill. Nobody goes above its ground floor.",
            **_USUAL,
            wave_minutes=10,
            pause_policy="freeze",
        ),
        lambda _: None,
    ),
)
