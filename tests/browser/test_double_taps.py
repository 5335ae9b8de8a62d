"""Two quick taps at one spot do one thing."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.field_app import DRAWN_ASSAULT, control, joined, minutes_ago, tap, visit, wait_until_sent
from tests.service import Weekend, action


@pytest.fixture(params=[("touch", 50), ("mouse", 180)], ids=str)
def double_tap(request):
    pointer, gap_ms = request.param

    def tap_twice(target):
        page = target.page
        target.click(trial=True)
        box = target.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        press = page.touchscreen.tap if pointer == "touch" else page.mouse.click
        # A loaded machine stretches the gap, so the guard's time is stretched too.
        devtools = page.context.new_cdp_session(page)
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 0.1})
        press(*spot)
        page.wait_for_timeout(gap_ms)
        press(*spot)
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})

    return tap_twice


def test_a_double_tap_records_one_thing_and_types_two_digits(server, new_phone, double_tap):
    weekend = Weekend(server.organiser(), settings={"tape_yd": 100}, starts_at=minutes_ago(180))
    weekend.record(action("arrived", weekend.tags["Tom Hale"], minutes_ago(40), ccp="allied"))
    page = joined(new_phone(), weekend, "referee")
    expect(page.get_by_role("banner")).to_contain_text("news just now")
    result = page.get_by_role("region", name="Last scan")

    tap(page, "CCP", "Allied CCP")
    double_tap(control(page, "1"))
    expect(page.locator(".ccp-typed strong")).to_have_text("11")
    tap(page, "Erase", "0", "1", "OK")
    double_tap(control(page, "Wrong side on roster"))
    expect(result).to_contain_text(re.compile("Jürgen Weiß.*Back in at"))
    tap(page, "7", "OK")
    double_tap(control(page, "New casualty"))
    expect(result).to_contain_text(re.compile("Tom Hale.*Back in at"))
    tap(page, "8", "OK")
    double_tap(control(page, "Ammo run"))
    expect(result).to_contain_text("Ammunition run")

    visit(page, "gate/unit")
    double_tap(control(page, "Move Maquis to Axis"))
    expect(control(page, "Move Maquis to Allied")).to_be_visible()

    visit(page, "mines")
    tap(page, "Tape a field", "Axis")
    page.get_by_role("switch", name="It was laid before play began").click()
    tap(page, "Lay it", "Start a lane", "Add a detector", "Add a prober")
    expect(control(page, "Hit: Prober 1")).to_be_visible()
    double_tap(page.get_by_role("button", name="Hit: ").first)
    expect(page.get_by_role("button", name="Hit: ")).to_have_count(1)

    tap(page, "Rulings", *DRAWN_ASSAULT[:-1], "Working", "Override", "Defence holds")
    page.get_by_label("Reason").last.fill("They ran")
    double_tap(control(page, "Record the override"))
    expect(page.get_by_role("region", name="Verdict")).to_contain_text("They ran")

    wait_until_sent(page)
    kinds = Counter(one["kind"] for one in weekend.actions())
    assert [kinds[kind] for kind in ("side_changed", "ammo_run", "hit", "ruled")] == [2, 1, 1, 1]
    assert "prisoner" not in [one.get("as") for one in weekend.actions()]


def test_a_control_that_comes_under_a_finger_already_down_does_not_act(weekend, new_phone):
    page = joined(new_phone(), weekend, "gate")
    visit(page, "gate/unit")
    control(page, "Move Maquis to Axis").hover()
    page.mouse.down()
    weekend.record(action("side_changed", weekend.tags["Lise Marchand"], side="axis"))
    expect(control(page, "Move Maquis to Allied")).to_be_visible()
    page.mouse.up()
    tap(page, "Move 3./916 to Allied")
    expect(control(page, "Move 3./916 to Axis")).to_be_visible()
    expect(control(page, "Move Maquis to Allied")).to_be_visible()
