import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.field_app import control, heard, joined, minutes_ago, tap, visit, wait_until_sent
from tests.browser.legibility import check_screen
from tests.service import Weekend, action


def watch(moment):
    return moment.astimezone(ZoneInfo("America/Chicago")).strftime("%H:%M")


def test_a_lane_is_cleared_with_the_server_stopped(server, new_phone):
    weekend = Weekend(server.organiser(), settings={"tape_yd": 100})
    phone = new_phone(fake_clock=True)
    page = joined(phone, weekend, "referee")
    phone.wait_until_cached()
    server.stop()

    visit(page, "mines")
    tap(page, "Tape a field", "Axis", "Depth +10", "Depth +10", "Lay it")
    expect(page.get_by_role("dialog")).to_contain_text("Taped fields are laid before play begins")
    # Reading the rule does not lose the form.
    tap(page, "Mines 1.1.1")
    expect(page.get_by_role("article")).to_be_visible()
    tap(page, "Back")
    page.get_by_role("switch", name="It was laid before play began").click()
    check_screen(page)
    tap(page, "Lay it")
    expect(page.get_by_role("main")).to_contain_text("80 yd of tape out")
    tap(page, "Start a lane", "Add a detector", "Add a prober")
    picture = page.get_by_role("img", name="Field 1")
    expect(picture).to_have_accessible_name("Field 1, 10 by 30 yd. 0 of 10 squares clear")
    # A detector and a prober clear four squares in each quarter of an hour, so ten take 40 minutes.
    expect(page.get_by_role("region", name="Opens at")).to_contain_text(re.compile(r"(40:00|3[89]:\d\d) to go"))

    start = datetime.now(UTC)
    page.clock.set_system_time(start + timedelta(minutes=16))
    expect(picture).to_have_accessible_name("Field 1, 10 by 30 yd. 4 of 10 squares clear")
    tap(page, "Hit: Prober 1")
    expect(page.get_by_role("listitem").filter(has_text="Next square in")).to_have_count(1)
    check_screen(page)
    tap(page, "Small arms", "+100 rounds")
    expect(heard(page)).to_contain_text("100 rounds counted")
    tap(page, "+100 rounds", "Heavy fire", "100–122 mm", "One round on the lane")
    expect(picture).to_have_accessible_name("Field 1, 10 by 30 yd. 7 of 10 squares clear")
    tap(page, "Torpedo", "Bangalore +5", "Fire the torpedo")

    page.clock.set_system_time(start + timedelta(minutes=31))
    page.reload()
    expect(picture).to_have_accessible_name("Field 1, 10 by 30 yd. 10 of 10 squares clear")
    opened = page.get_by_role("region", name="Open since")

    server.start()
    page.reload()
    wait_until_sent(page)
    (lane,) = weekend.state((start + timedelta(hours=1)).isoformat())["lanes"]
    assert lane["open"]
    expect(opened).to_contain_text(watch(datetime.fromisoformat(lane["opens_at"])))


def test_the_mornings_mines_are_counted_in_at_dusk(server, new_phone):
    weekend = Weekend(server.organiser(), starts_at=minutes_ago(300))
    towpath = {"name": "Towpath", "side": "axis", "layer": "Karl Vogel", "width_yd": 4, "depth_yd": 20, "mines": 2}
    weekend.record(action("mines_laid", at=minutes_ago(290), **towpath), action("scenario_ended", at=minutes_ago(200)))
    weekend.add_scenario("The mill", minutes_ago(100))
    page = joined(new_phone(), weekend, "gate")
    expect(page.get_by_role("banner")).to_contain_text("The mill")

    visit(page, "mines")
    tap(page, "Towpath The crossroads · laid by Karl Vogel · 0 of 2 mines recovered", "All are in")
    expect(page.get_by_role("main")).to_contain_text("2 of 2 mines recovered")
    expect(control(page, "Start a lane")).to_have_count(0)
    wait_until_sent(page)
    assert [field["mines_recovered"] for field in weekend.state()["minefields"]] == [2]
