"""Registration, and a real emergency."""

import pytest
from playwright.sync_api import expect

from tests.browser.events import add_spares, add_vehicle, names_with_status, recorded
from tests.browser.pages.gate import Emergency, Gate
from tests.browser.pages.view import says, tap
from tests.browser.phones import PLAIN_HTTP_HOST
from tests.service import action


@pytest.fixture
def gate_on_plain_http(server, weekend, new_phone):
    """Gives a function that joins the gate and then stops the server."""

    def join_gate():
        gate = Gate(new_phone()).join(weekend, "gate", url=f"http://{PLAIN_HTTP_HOST}:{server.port}")
        gate.shows("Live scanning and starting offline need https")
        # With no service worker, every screen and the decoder must already be here when the signal goes.
        gate.wait_until_every_script_is_fetched()
        server.stop()
        return gate

    return join_gate


def test_the_gate_works_on_plain_http_by_photo_and_typed_number(server, weekend, gate_on_plain_http):
    first_spare, second_spare = add_spares(weekend, 2)
    gate = gate_on_plain_http()
    gate.photograph(weekend.tags["Tom Hale"])
    gate.answers("7 Tom Hale", "Checked in")
    gate.is_legible()

    gate.pick("Replace tag", "8")
    expect(gate.alert).to_have_text("That tag is taken: 8 René Moreau.")
    gate.enter(first_spare["number"])
    gate.answers(f"{first_spare['number']} Tom Hale")

    gate.photograph(second_spare["tag"])
    gate.fill("Name", "Pat Walker")
    gate.tap("Axis", "Medic")
    gate.shows("is allowed 0 medics, and has 1")
    gate.is_legible()
    gate.tap("Check in")
    gate.answers("Pat Walker", "Axis")
    gate.shows("Axis: 1 of 3 checked in")
    gate.tap("Change side", "Move to Allied")
    gate.shows("Allied: 2 of 5 checked in")
    gate.link("Move a unit").click()
    gate.tap("Move 2/506 PIR to Axis")
    gate.is_legible()
    gate.tap("Gate", "Sign out")
    gate.enter("101")
    gate.answers("Jürgen Weiß", "Signed out")
    gate.shows("Axis: 1 of 4 checked in")

    gate.regain_signal(server)
    assert (names_with_status(weekend, "off_field"), weekend.state()["conflicts"]) == (["Jürgen Weiß"], [])


def test_a_real_emergency_gives_the_number_to_ring_and_takes_a_man_off_the_field(server, weekend, gate_on_plain_http):
    weekend.api.call("PATCH", weekend.path, {"emergency": {"telephone": "555 0142", "first_aid": "Red tent"}})
    emergency = gate_on_plain_http().go_to(Emergency)
    emergency.shows("This app alerts nobody.")
    expect(emergency.link("Ring 555 0142")).to_have_attribute("href", "tel:5550142")
    emergency.describe("Twisted his ankle in the ditch")
    emergency.take_off_the_field("8")
    emergency.is_legible()
    emergency.tap("Save the note")
    says(emergency.heard, "8 René Moreau is off the field. Nobody has been alerted.")
    emergency.regain_signal(server)
    assert (names_with_status(weekend, "off_field"), weekend.state()["conflicts"]) == (["René Moreau"], [])


def test_the_gate_asks_an_owner_stops_an_ejected_man_and_doubts_a_strange_number(weekend, join):
    add_vehicle(weekend, "90", "Betty", "allied", "unarmoured")
    tom = weekend.tags["Tom Hale"]
    weekend.record(action("checked_in", tom), action("ejected", tom, scope="day"))
    gate = join(Gate, weekend, "gate")
    gate.enter("90")
    gate.capture_consent.click()
    expect(gate.capture_consent).to_be_checked()
    gate.is_legible()
    gate.tap("Done")
    gate.enter("7")
    expect(gate.heard).to_have_text("Ejected: 7 Tom Hale. Fetch a referee.")
    gate.does_not_offer("Undo")
    gate.tap("Sign out")
    gate.enter("77")
    gate.answers("Not on the roster. Check the number.")
    gate.is_legible()

    gate.tap("Rulings")
    expect(gate.link("Minefields")).to_be_visible()
    expect(gate.link("Guns and special units")).to_have_count(0)


def test_the_gate_questions_a_false_spare_and_a_retired_tag(weekend, join):
    spare = add_spares(weekend, 4)[0]["number"]
    weekend.record(action("incident", weekend.tags["René Moreau"], note="Faint"))
    gate = join(Gate, weekend, "gate")
    gate.enter("8")
    expect(gate.heard).to_have_text("8 René Moreau is checked in.")
    gate.pick("Replace tag", "9033")
    says(gate.alert, "9033 is not a spare tag")
    gate.enter(spare)
    gate.answers(f"{spare} René Moreau")

    gate.tap("Sign out")
    gate.enter("8")
    says(gate.alert, f"That tag was replaced. Its owner is now {spare} René")
    gate.tap("Cancel")
    gate.answers("Checked in")
    gate.enter("8")
    gate.tap("He is this man")
    gate.answers("Signed out")


def test_a_walk_on_joins_the_last_soldiers_unit_but_a_civilian_does_not(weekend, join):
    first, second, third = (spare["number"] for spare in add_spares(weekend, 3))
    gate = join(Gate, weekend, "gate")
    gate.check_in_walk_on(first, "Al", "Allied", unit="2/506 pir")
    gate.check_in_walk_on(second, "Bo", "Civilian")
    gate.check_in_walk_on(third, "Cy")
    gate.wait_until_sent()
    units = [(one.get("side"), one.get("unit")) for one in recorded(weekend, "walk_on")]
    assert units == [("allied", "2/506 PIR"), (None, None), ("allied", "2/506 PIR")]


def test_the_gate_and_an_incident_note_need_no_scenario(weekend, join):
    weekend.api.call("DELETE", f"/scenarios/{weekend.scenario}")
    gate = join(Gate, weekend, "gate")
    gate.enter("7")
    gate.answers("Tom Hale", "Checked in")
    tap(gate.undo_bar, "Undo")
    gate.answers("Not checked in")
    gate.tap("SOS: real emergency")
    gate.fill("What happened", "A sprained ankle")
    gate.tap("Save the note")
    says(gate.undo_bar, "Noted.")
    gate.wait_until_sent()
    assert [action["kind"] for action in weekend.actions()] == ["checked_in", "undone", "incident"]
