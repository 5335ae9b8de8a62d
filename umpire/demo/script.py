"""The demo's script: one scenario is over, one is in progress, and one is to come."""

from collections.abc import Callable

from umpire.demo.engagements import assault, casualties, prisoners, shot_at_vehicle, skirmishes, treatment
from umpire.demo.record_writer import GATE, MARSHALS, REFEREE, SECOND_REFEREE, RecordWriter
from umpire.fields.inputs import Json

_ALWAYS = float("inf")


def _the_bridge(log: RecordWriter) -> None:
    _registration(log)
    _formation(log, -270)
    mines = log.write(-262, SECOND_REFEREE, "mines_laid", **_minefield("Towpath", "axis", "Wes Lang", 4, 20), mines=8)
    skirmishes(log, -266, -246, hard_pressed="allied")
    treatment(log, -251, "allied")
    assault(log, -244, "allied", {"semi_automatic": 7, "other_automatic": 2}, {"bolt_action": 5, "belt_fed": 1}, 5)
    shot_at_vehicle(log, -236, 402, gun="panzerfaust_60", vehicle="m3_halftrack", facing="side", range_yd=20, rounds=1)
    prisoners(log, -231, "allied", 2, held_minutes=9)
    skirmishes(log, -230, -208, hard_pressed="axis")
    treatment(log, -219, "axis")
    assault(log, -204, "allied", {"bolt_action": 12, "other_automatic": 5}, {"bolt_action": 4, "belt_fed": 1}, 4)
    skirmishes(log, -200, -188, hard_pressed="axis")
    for minute, objective, side in ((-270, "bridge", "axis"), (-270, "lock", "axis"), (-243, "lock", "allied")):
        log.write(minute, SECOND_REFEREE, "objective_taken", objective=objective, side=side)
    log.write(-203, REFEREE, "objective_taken", objective="bridge", side="allied")
    log.write(-160, REFEREE, "scenario_ended")
    log.write(-148, GATE, "mines_recovered", field=mines, mines=6)
    _lunch(log)


def _registration(log: RecordWriter) -> None:
    people = [member["tag"] for member in log.members if member["kind"] == "person"]
    absent = [log.tag(119), log.tag(247)]
    log.keep_busy(absent, _ALWAYS)
    for tag in people:
        if tag not in absent:
            log.write_for_event(log.random.uniform(-350, -300), GATE, "checked_in", tag)
    spare = next(member["tag"] for member in log.members if member["kind"] == "spare")
    log.write_for_event(-298, GATE, "walk_on", spare, name="Alec Brody", side="allied", unit="2nd Ox and Bucks")


def _formation(log: RecordWriter, start: int) -> None:
    log.write(start - 18, REFEREE, "approved", by="Maj. Colin Ashby")
    log.write(start - 14, REFEREE, "announced")
    log.write(start - 9, REFEREE, "announced")
    log.write(start, REFEREE, "scenario_started")


def _lunch(log: RecordWriter) -> None:
    [hurt] = log.pick("axis", 1, -150, _ALWAYS)
    note = "Turned his ankle on the towpath. Seen at the first-aid tent, and driven home by his brother."
    incident = log.write_for_event(-150, SECOND_REFEREE, "incident", hurt, note=note)
    log.write_for_event(-149, SECOND_REFEREE, "incident_pinned", incident=incident, x=0.385, y=0.66)
    log.write_for_event(-130, GATE, "signed_out", hurt)
    for man in log.pick("allied", 3, -120, _ALWAYS):
        log.write_for_event(-120, GATE, "signed_out", man)
    for man in log.pick("allied", 4, -100, _ALWAYS):
        log.write_for_event(-100, GATE, "side_changed", man, side="axis")


def _the_hedgerows(log: RecordWriter) -> None:
    field = log.write(
        -95, SECOND_REFEREE, "minefield_taped", **_minefield("Orchard gap", "axis", "Dieter Reyes", 30, 21)
    )
    sappers = log.pick("allied", 2, -95, _ALWAYS)
    _formation(log, -75)
    skirmishes(log, -72, -54, hard_pressed="allied")
    shot_at_vehicle(log, -58, 402, weapon="bipod_mg", target="half_track", range_yd=80, rounds=50, full_belt=True)
    prisoners(log, -55, "axis", 2, held_minutes=12)
    assault(log, -52, "axis", {"bolt_action": 8, "belt_fed": 2, "other_automatic": 2}, {"semi_automatic": 5}, 2)
    treatment(log, -44, "allied")
    note = "It is getting hot, so prisoners are not to be kept standing."
    log.version = log.write(-40, REFEREE, "scenario_amended", settings={"prisoner_minutes": 12}, note=note)
    log.write(-38, REFEREE, "announced")
    skirmishes(log, -44, -34, hard_pressed="axis")
    _latest_fighting(log)
    _objectives_so_far(log)
    lane = log.write(-13, SECOND_REFEREE, "lane_begun", field=field, width_yd=3)
    for man, method in zip(sappers, ("detector", "probing"), strict=True):
        log.write(-12, SECOND_REFEREE, "clearer_joined", man, lane=lane, method=method)


def _objectives_so_far(log: RecordWriter) -> None:
    log.write(-75, SECOND_REFEREE, "objective_taken", objective="orchard", side="axis")
    for minute, side in ((-70, "allied"), (-51, "axis"), (-14, "allied")):
        log.write(minute, REFEREE, "objective_taken", objective="lane", side=side)
    log.write(-36, SECOND_REFEREE, "objective_achieved", objective="maps", side="allied")
    for order in ("patrol", "screen"):
        log.write(-74, REFEREE, "order_delivered", order=order)
    log.write(-29, REFEREE, "order_delivered", order="advance")
    log.write(-22, REFEREE, "points_awarded", side="allied", points=5, reason="Carried their wounded out under fire")


def _latest_fighting(log: RecordWriter) -> None:
    """Leaves men ready and waiting at each CCP, clocks running, a wreck, and one conflict to settle."""
    casualties(log, -27, "allied", 3, delay=10)
    casualties(log, -25, "axis", 2, delay=10)
    casualties(log, -20, "allied", 2)
    assault(log, -15, "allied", {"semi_automatic": 9, "automatic_rifle": 2, "other_automatic": 3}, _MG_POST, 3)
    shot_at_vehicle(log, -11, 412, gun="bazooka_m9", vehicle="sdkfz251", facing="side", range_yd=40, rounds=1)
    casualties(log, -10, "axis", 4)
    [lost] = log.pick("axis", 1, -8, _ALWAYS)
    log.write(-8, MARSHALS["allied"], "arrived", lost, ccp="allied")
    prisoners(log, -6, "axis", 2, held_minutes=11)
    casualties(log, -5, "allied", 3)
    prisoners(log, -3, "allied", 1, held_minutes=11)
    treatment(log, -1, "allied")


def _minefield(name: str, side: str, layer: str, width_yd: int, depth_yd: int) -> Json:
    return {"name": name, "side": side, "layer": layer, "width_yd": width_yd, "depth_yd": depth_yd}


def _plan(name: str, starts_at: int, ends_at: int, notes: str, **settings: object) -> Json:
    # The dead times are set, so that the script holds on a Sunday too.
    settings = {"dead_minutes": 20, "vehicle_dead_minutes": 25, **settings}
    return {"name": name, "starts_at": starts_at, "ends_at": ends_at, "notes": notes, "settings": settings}


_MG_POST = {"bolt_action": 3, "belt_fed": 1}
_BRIDGE = "The Allies must take the bridge and hold both ends of it."
_HEDGEROWS = "The Allies must open the sunken lane as far as the orchard.\nThe cattle field is out of bounds."
_MILL = "The Axis must retake the mill. Nobody goes above its ground floor."

SCENARIOS: tuple[tuple[Json, Callable[[RecordWriter], None]], ...] = (
    (_plan("The canal bridge", -270, -160, _BRIDGE), _the_bridge),
    (_plan("The hedgerows", -75, 165, _HEDGEROWS, tape_yd=150, off_map_artillery=True), _the_hedgerows),
    (_plan("Counter-attack at the mill", 210, 330, _MILL, wave_minutes=10, pause_policy="freeze"), lambda _: None),
)
