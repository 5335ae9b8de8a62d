"""Taped minefields and real mines."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.events import minutes_ago, watch_time
from tests.browser.pages.units import Minefields
from tests.browser.pages.view import says
from tests.service import Weekend, action


def test_a_field_is_taped_and_a_lane_is_cleared_with_no_signal(server, api, join, put_server_forward):
    weekend = Weekend(api, settings={"tape_yd": 100})
    mines = join(Minefields, weekend, "referee", fake_clock=True)
    mines.lose_signal(server)
    mines.open().tap("Tape a field", "Axis", "Depth +10", "Depth +10", "Lay it")
    says(mines.dialog, "Taped fields are laid before play begins")
    # Reading the rule does not lose the form.
    mines.tap("Mines 1.1.1")
    expect(mines.article).to_be_visible()
    mines.tap("Back")
    mines.mark_laid_before_play()
    mines.is_legible()
    mines.tap("Lay it")
    says(mines.main, "80 yd of tape out")
    mines.start_lane()
    mines.draws("Field 1", "10 by 30 yd. 0 of 10 squares clear")
    # A detector and a prober clear four squares in each quarter of an hour, so ten take 40 minutes.
    says(mines.region("Opens at"), re.compile(r"(40:00|3[89]:\d\d) to go"))

    start = datetime.now(UTC)
    mines.page.clock.set_system_time(start + timedelta(minutes=16))
    mines.draws("Field 1", "10 by 30 yd. 4 of 10 squares clear")
    mines.tap("Hit: Prober 1")
    expect(mines.list_items("Next square in")).to_have_count(1)
    mines.is_legible()
    mines.tap("Small arms", "+100 rounds")
    says(mines.heard, "100 rounds counted")
    mines.tap("+100 rounds", "Heavy fire", "100–122 mm", "One round on the lane")
    mines.draws("Field 1", "10 by 30 yd. 7 of 10 squares clear")
    mines.tap("Torpedo", "Bangalore +5", "Fire the torpedo")

    mines.page.clock.set_system_time(start + timedelta(minutes=31))
    mines.reload()
    mines.draws("Field 1", "10 by 30 yd. 10 of 10 squares clear")
    put_server_forward(31)
    mines.regain_signal(server)
    (lane,) = weekend.state((start + timedelta(hours=1)).isoformat())["lanes"]
    assert lane["open"]
    says(mines.region("Open since"), watch_time(lane["opens_at"]))


def test_the_mornings_mines_are_counted_in_at_dusk(api, join):
    weekend = Weekend(api, starts_at=minutes_ago(300))
    towpath = {"name": "Towpath", "side": "axis", "layer": "Karl Vogel", "width_yd": 4, "depth_yd": 20, "mines": 2}
    weekend.record(action("mines_laid", at=minutes_ago(290), **towpath), action("scenario_ended", at=minutes_ago(200)))
    weekend.add_scenario("The mill", minutes_ago(100))
    mines = join(Minefields, weekend, "gate")
    says(mines.banner, "The mill")
    mines.open().tap("Towpath The crossroads · laid by Karl Vogel · 0 of 2 mines recovered", "All are in")
    says(mines.main, "2 of 2 mines recovered")
    mines.does_not_offer("Start a lane")
    mines.wait_until_sent()
    assert [field["mines_recovered"] for field in weekend.state()["minefields"]] == [2]
