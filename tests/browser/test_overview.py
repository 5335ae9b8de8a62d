"""Clocks that outlast a scenario, and the head referee's overview and notices."""

from playwright.sync_api import expect

from tests.browser.pages.ccp import Ccp
from tests.browser.pages.screen import Screen, is_uncovered, visit
from tests.browser.pages.view import says
from tests.service import action, now_text
from umpire.fields.times import MINUTE, format_time
from umpire.services import clock


def test_clocks_carry_over_when_asked_and_a_notice_is_seen(weekend, join):
    morning, later = weekend.scenario, format_time(clock.now() + 60 * MINUTE)
    afternoon = weekend.add_scenario("Afternoon", later, {"dead_minutes": 5})
    weekend.record(action("incident", None, note="Lost boot"))
    ccp, referee = join(Ccp, weekend, "marshal", "Gus"), join(Screen, weekend, "referee", "Ruth")
    ccp.enter("7")
    ccp.answers("Tom Hale", "Back in at")
    ccp.wait_until_sent()
    referee.sync()
    visit(referee.page, "overview")
    says(referee.region("Allied"), "Allied CCP: 1 waiting, as of")

    visit(referee.page, "scenarios")
    referee.tap("Start now")
    says(referee.dialog, "Still serving time: 1 man at a CCP.")
    referee.tap("Yes, keep their times")
    says(referee.undo_bar, "Afternoon has started.")
    referee.tap("Undo")
    says(referee.undo_bar, "Undone")
    referee.wait_until_sent()

    # Another phone starts it, and knows of nobody who is waiting.
    now = now_text()
    weekend.record(action("scenario_ended", None, now))
    weekend.scenario = afternoon
    weekend.record(action("scenario_started", None, now))
    ccp.sync()
    says(ccp.banner, "Afternoon", "From the last scenario: 1 man at a CCP.")
    ccp.tap("Decide", "Yes, keep their times")
    ccp.lists("7 Tom Hale")
    expect(ccp.banner).not_to_contain_text("last scenario")
    ccp.wait_until_sent()
    [carry] = [each for each in weekend.actions() if each["kind"] == "clocks_carried" and "marshal" in each["device"]]
    assert carry["from_scenario"] == morning

    visit(referee.page, "overview")
    referee.page.locator("summary").click()
    referee.tap("Close the incident")
    says(referee.main, "No open incident")
    referee.link("Notices").click()
    referee.tap("Write one")
    referee.fill("Notice", "Lunch at one")
    referee.tap("Send")
    says(referee.main, "No word from Gus (Marshal, Allied CCP)")
    referee.wait_until_sent()
    ccp.sync()
    says(ccp.banner, "Lunch at one")
    assert is_uncovered(ccp.control("OK"))
    ccp.tap("Seen")
    expect(ccp.banner).not_to_contain_text("Lunch")
    ccp.wait_until_sent()
    referee.sync()
    says(referee.main, "Seen by Gus")
