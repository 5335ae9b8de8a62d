"""A referee with only his phone: the tools, his own CCP, and an event that he starts."""

import csv

from playwright.sync_api import expect

from tests.browser.pages.ccp import Ccp
from tests.browser.pages.gate import Gate
from tests.browser.pages.rulings import DRAWN_ASSAULT
from tests.browser.pages.view import says, tap

FIRST_CONTROLS = ("Close assault", "Run a CCP", "Rulings", "Rules", "Start an event", "Join an event")
SATURDAY = "2027-05-15T10:00:00Z"
# As Chrome does, this passes any file in `canShare`, and shares only some types.
SHARE_LIKE_CHROME = """window.shared = [];
navigator.canShare = () => true;
navigator.share = async ({files: [file]}) => {
  if (!["text/csv", "text/plain"].includes(file.type)) throw new DOMException("Denied", "NotAllowedError");
  shared.push(await file.text());
}"""


def first_visit(new_phone, server):
    ccp = Ccp(new_phone(timezone_id="UTC"))
    ccp.page.add_init_script(SHARE_LIKE_CHROME)
    ccp.page.clock.install(time=SATURDAY)
    ccp.page.goto(server.url)
    return ccp


def test_a_phone_that_has_joined_nothing_rules_and_runs_a_ccp_for_two_days(server, new_phone):
    ccp = first_visit(new_phone, server)
    for name in FIRST_CONTROLS:
        ccp.offers(name)
    ccp.is_legible()
    ccp.lose_signal(server)
    ccp.reload()
    # A joined referee's taps, one for one.
    taps = ("Close assault", *DRAWN_ASSAULT[1:])
    assert len(taps) == len(DRAWN_ASSAULT) == 13
    ccp.tap(*taps)
    ccp.has_disabled("Recorded")
    ccp.page.goto(server.url)
    ccp.double_tap(ccp.control("Run a CCP"))
    ccp.enter("7")
    ccp.answers("7", "Back in at 10:3")
    expect(ccp.page.locator("body")).not_to_contain_text("roster")
    ccp.tap("Dead time", "10 min")
    ccp.enter_name("Ginger")
    ccp.answers("Ginger", "Back in at 10:1")

    ccp.tap("Assault")
    ccp.shows("Count the attackers' weapons.")
    ccp.tap("Rules")
    ccp.offers("CCP")
    ccp.page.goto(server.url)
    ccp.lists("Ginger", "7")
    says(ccp.banner, "Saturday", "10 min dead time", "No event")
    ccp.is_legible()
    ccp.tap("No event this phone only", "Run a CCP", "Clean board")
    says(ccp.dialog, "2 men are still waiting")
    ccp.tap("Cancel")
    ccp.lists("Ginger", "7")

    ccp.page.clock.set_system_time("2027-05-16T09:00:00Z")
    ccp.reload()
    ccp.lists("Ginger", "7")
    tap(ccp.warning, "Clean board")
    ccp.tap("Start a clean board")
    ccp.lists()
    ccp.enter("7")
    ccp.answers("7", "Back in at 09:1")


def test_an_event_is_started_played_and_closed_on_one_phone(server, new_phone):
    ccp = first_visit(new_phone, server)
    ccp.tap("Run a CCP")
    ccp.enter("99")
    ccp.tap("More", "Start an event On this phone, with no server")
    ccp.fill("Name of the event", "Spring battle")
    ccp.fill("Side 2", "allied")
    ccp.tap("Start the event")
    says(ccp.alert, "Two sides are called allied.")
    ccp.fill("Side 2", "Axis")
    ccp.fill("List of names", "Allies\n7 Tom Hale, 2/506\n\nTom Hale\nAxis\n=Hans")
    says(ccp.region("Understood"), "2 names. Allied 1, Axis 1.", "7 Tom Hale", "1 =Hans")
    ccp.unfold("Change the rules")
    ccp.field("Dead time (min)", exact=True).fill("20")
    ccp.tap("Start the event")
    says(ccp.banner, "Spring battle", "20 min dead time", "No server")
    ccp.shows("the phones hold the only copy")

    ccp.tap("Names 2 names")
    ccp.fill("List of names", "Tom Hale\n8 Ann Lee")
    ccp.tap("Add 1 name", "CCP", "Allied CCP")
    ccp.enter("7")
    ccp.answers("Tom Hale", "Back in at 10:2")
    ccp.tap("No server on phones only", "Add a scenario For the next battle, or Sunday", "Later")
    ccp.fill("Name of the scenario", "Sunday")
    ccp.tap("Add the scenario")
    says(ccp.article, "Sunday", "Planned for Sun 10:00")

    ccp.tap("No server on phones only", "Close the day Ends Spring battle", "End play")
    ccp.tap("Roll call Who has not signed out")
    says(ccp.main, "3 of 3 not accounted for", "1 seen and not signed out, 2 not seen")
    ccp.tap("Sign out 7 Tom Hale", "Sign out 1 =Hans", "Sign out 8 Ann Lee", "Put back 8 Ann Lee")
    says(ccp.main, "1 of 3 not accounted for")

    ccp.tap("Back", "Save or share the log")
    rows = list(csv.reader(ccp.download("Save the spreadsheet").read_text("utf-8-sig").splitlines()))
    assert rows[1][0].startswith("2027-05-15 10:0")
    assert [[row[3], row[4], row[5].split()[0], row[7]] for row in rows[1:]] == [
        ["Tom Hale", "'2/506", "Arrived", ""],
        ["", "", "Scenario", ""],
        ["Tom Hale", "'2/506", "Signed", ""],
        ["'=Hans", "", "Signed", ""],
        ["Ann Lee", "", "Signed", "Yes"],
    ]
    ccp.tap("Share the file")
    shared = ccp.page.wait_for_function("shared[0]").json_value().encode()
    other = first_visit(new_phone, server)
    other.page.clock.set_system_time("2027-05-15T11:00:00Z")
    other.tap("Join an event")
    other.link("Open a saved event").click()
    other.page.set_input_files("[type=file]", {"name": "log.txt", "mimeType": "text/plain", "buffer": shared})
    other.tap("Start work", "More", "Roll call Who has not signed out")
    says(other.main, "1 of 3 not accounted for", "8 Ann Lee")

    ccp.tap("More", "Without an event Your own CCP and rulings", "Run a CCP")
    ccp.lists("99")
    ccp.tap("Close the day", "End play")
    ccp.shows("This board is closed")
    ccp.page.clock.set_system_time("2027-05-16T09:00:00Z")
    ccp.reload()
    says(ccp.banner, "Sunday 16 May", "15 min dead time")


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
