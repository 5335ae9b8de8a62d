"""Clocks that outlast a scenario."""

from playwright.sync_api import expect

from tests.browser.pages.ccp import Ccp
from tests.browser.pages.view import says
from tests.service import action, now_text
from umpire.fields.times import MINUTE, format_time
from umpire.services import clock


def test_a_marshal_is_asked_about_his_clocks_when_another_phone_starts_the_next_scenario(weekend, join):
    morning, later = weekend.scenario, format_time(clock.now() + 60 * MINUTE)
    afternoon = weekend.add_scenario("Afternoon", later, {"dead_minutes": 5})
    ccp = join(Ccp, weekend, "marshal")
    ccp.enter("7")
    ccp.answers("Tom Hale", "Back in at")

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
