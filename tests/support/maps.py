"""An event with a map, a plan and a pin of each kind."""

from tests.support.pictures import give_map

AREA = [[0.1, 0.7], [0.3, 0.7], [0.2, 0.9]]
OBJECTIVES = [
    {"id": "bridge", "name": "Stone bridge", "kind": "check", "points": 2},
    {"id": "dump", "name": "Fuel dump", "kind": "deed", "points": 5, "sides": ["axis"]},
]
PUBLIC_NAMES, SECRET_NAMES = ("White tent", "Allied CCP", "Cattle field"), ("Stone bridge", "Fuel dump", "Orchard gap")


def add_map(app, weekend):
    weekend.api.call("PUT", f"/scenarios/{weekend.scenario}/plan", {"objectives": OBJECTIVES})
    objective = {"kind": "objective", "scenario": weekend.scenario}
    give_map(
        app,
        weekend.event,
        tent={"kind": "first_aid", "name": "White tent", "points": [[0.1, 0.1]]},
        barn={"kind": "ccp", "ccp": "allied", "points": [[0.1, 0.4]]},
        cattle={"kind": "out_of_bounds", "name": "Cattle field", "points": AREA},
        bridge={**objective, "objective": "bridge", "points": [[0.5, 0.25]]},
        dump={**objective, "objective": "dump", "points": [[0.6, 0.6]]},
        mines={"kind": "minefield", "name": "Orchard gap", "side": "axis", "points": [[0.6, 0.9]]},
    )
    return weekend


def pins_of(weekend, api=None):
    return {pin["id"]: pin for pin in (api or weekend.api).get(f"{weekend.path}/map/pins")["pins"]}
