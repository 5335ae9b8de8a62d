"""A referee runs a plan with no signal."""

from playwright.sync_api import expect

from tests.browser.pages.plan import Objectives
from tests.browser.pages.view import says
from umpire.battle.objective_signs import sign_code

PLAN = {
    "objectives": [
        {"id": "bridge/north", "name": "Stone bridge", "kind": "hold", "points": 2, "every_minutes": 10},
        {"id": "raid", "name": "Raid", "kind": "deed", "points": 15, "times": 2},
    ],
    "orders": [{"id": "drop", "minute": 20, "to": ["allied"], "title": "Supply drop", "text": "Behind the barn."}],
}


def test_a_referee_scores_objectives_and_delivers_an_order(server, weekend, join, put_server_forward):
    weekend.api.call("PUT", f"/scenarios/{weekend.scenario}/plan", PLAN)
    prefix = weekend.api.get(f"{weekend.path}/setup")["event"]["tag_prefix"]
    plan = join(Objectives, weekend, "referee", fake_clock=True)
    plan.lose_signal(server)
    plan.link("Objectives and orders").click()
    plan.tap_side("Stone bridge", "Allied")
    says(plan.undo_bar, "Allied holds Stone bridge.")
    plan.tap_side("Raid", "Axis")
    plan.has_score(0, 15)
    plan.tap_side("Raid", "Axis")
    says(plan.dialog, "Axis got these points at")
    plan.tap("Cancel", "Undo")
    plan.has_score(0, 0)

    plan.tap("Log")
    says(plan.main, "Stone bridge taken by Allied")
    plan.page.clock.fast_forward("21:00")
    plan.tap("An order is due for Allied.")
    says(plan.main, "Supply drop", "Behind the barn.")
    plan.tap("Delivered")
    says(plan.main, "Delivered at")

    plan.phone.show(sign_code(prefix, "bridge/north"))
    plan.open("scan")
    expect(plan.title).to_have_text("Stone bridge")
    plan.tap("Axis")
    plan.open("award").tap("Allied", "Take away", "Points +1")
    plan.fill("Reason", "Out of bounds")
    plan.button("Record").click()
    says(plan.main, "Awarded so far")
    plan.open("score").has_score(3, 0)
    says(plan.main, "1 point for Allied: Out of bounds", "+4 points for Allied: Stone bridge, held another 20 min")
    expect(plan.banner).not_to_contain_text("order")

    put_server_forward(21)
    plan.regain_signal(server)
    score = weekend.state()["score"]
    assert (score["sides"], score["objectives"][0]["holder"]) == ({"allied": 3, "axis": 0}, "axis")
