"""Names as long as real ones get, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.field_app import control, joined, minutes_ago, tap, visit
from tests.browser.legibility import misfits_on
from tests.browser.tour import tour
from tests.service import Weekend, action

NAME = "Hubert Wolfeschlegelsteinhausenbergerdorff"
UNIT = "Fallschirmpanzergrenadierersatzbataillon Hermann"
VEHICLE = "Schützenpanzerwagen “Donaudampfschifffahrtskapitän”"
PLACE = "The hedgerow between Losheimergraben and Büllingen"
SIDES = [{"id": "allied", "name": "Allied Expeditionary Force"}, {"id": "axis", "name": "Oberkommando der Wehrmacht"}]


@pytest.fixture
def weekend(server):
    rows = [f"{101 + n},{NAME} {n},{'axis' if n else 'allied'},{UNIT}" for n in range(5)]
    settings = {"dead_minutes": 30, "tape_yd": 200, "off_map_artillery": True}
    weekend = Weekend(server.organiser(), "\n".join(["number,name,side,unit", *rows]), settings, minutes_ago(60))
    weekend.api.call("PATCH", weekend.path, {"sides": SIDES})
    vehicle = {"kind": "vehicle", "number": "90", "name": VEHICLE, "side": "axis", "category": "half_track"}
    weekend.api.post(f"{weekend.path}/members", vehicle)
    treated, waiting, held, lost, ejected = weekend.tags.values()
    ground = {"name": PLACE, "side": "axis", "layer": NAME, "width_yd": 20, "depth_yd": 20}
    results = weekend.record(
        action("treatment_started", treated, minutes_ago(6), medic="~medic"),
        action("arrived", waiting, ccp="axis"),
        action("captured", held, minutes_ago(20)),
        action("arrived", lost, ccp="allied"),
        action("ejected", ejected, scope="day"),
        action("minefield_taped", **ground, before_play=True),
        action("gun_declared", name=VEHICLE, side="axis", supply="rounds", stock=20, canister=3),
        action("mission_called", side="axis", support="artillery", target=PLACE),
    )
    assert {result["status"] for result in results} == {"accepted"}
    return weekend


def test_long_names_fit_every_screen_and_leave_the_gates_keypad_in_place(server, weekend, new_phone):
    page = joined(new_phone(), weekend, "referee", name=NAME)
    expect(page.get_by_role("banner")).to_contain_text("news just now")
    tap(page, "Vehicle kill Guns, grenades, mines", "PIAT")
    expect(control(page, f"90 {VEHICLE} Half-track")).to_be_visible()
    misfits = {screen: misfits_on(page) for screen in tour(page, f"{server.url}/#/")}
    assert {"/#/kill", "/#/gate/unit", "/#/conflicts", "/#/log/*", "/#/mines/*", "/#/support/*"} <= set(misfits)
    assert {screen: boxes for screen, boxes in misfits.items() if boxes} == {}

    visit(page, "gate")
    card, keypad = page.get_by_role("region", name="Last scan"), control(page, "OK")
    expect(page.get_by_text("Hold a tag in view")).to_be_visible()
    top = keypad.evaluate("(key) => key.offsetTop")
    tap(page, *"101", "OK")
    expect(card).to_contain_text("Checked in")
    assert keypad.evaluate("(key) => key.offsetTop") == top
    tap(page, *"90", "OK", "Done")
    expect(card).to_contain_text(VEHICLE)
    expect(page.get_by_text("Hold a tag in view")).to_be_visible()
    assert keypad.evaluate("(key) => key.offsetTop") == top
    assert misfits_on(page) == []
