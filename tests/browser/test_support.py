from playwright.sync_api import expect

from tests.browser.field_app import control, joined, tap, visit, wait_until_sent
from tests.browser.legibility import check_screen
from tests.service import Weekend

SUPPORT = {"off_map_artillery": True, "air_strikes": True, "artillery_missions": 1, "support_delay_seconds": 600}


def test_a_referee_with_no_signal_calls_in_artillery_and_a_stuka(server, new_phone):
    weekend = Weekend(server.organiser(), roster=None, settings=SUPPORT)
    phone = new_phone(fake_clock=True)
    page = joined(phone, weekend, "referee")
    phone.wait_until_cached()
    server.stop()
    page.reload()

    page.get_by_role("link", name="Off-map support").click()
    tap(page, "Allied 1 left", "105 10 yd")
    page.get_by_label("Target").fill("the mill")
    check_screen(page)
    tap(page, "Call it in")
    expect(page.get_by_role("heading", level=1)).to_have_text("Allied 105 mm on the mill")
    expect(page.get_by_role("timer")).to_be_visible()
    expect(control(page, "Roll the dice")).to_be_disabled()
    check_screen(page)

    visit(page, "support")
    expect(control(page, "Allied 0 left")).to_be_visible()
    tap(page, "Air strike", "Axis 1 left", "Call it in")
    expect(page.get_by_role("heading", level=1)).to_have_text("Axis air strike")
    tap(page, "Armour", "AA weapons +1")
    page.clock.fast_forward("10:00")
    page.get_by_text("Use real dice").click()
    page.get_by_label("Faces thrown").fill("3 2")
    tap(page, "Use these dice")
    expect(page.get_by_text("Throw die 3, from 1 to 6, for the bomb.")).to_be_visible()
    check_screen(page)
    page.get_by_label("Faces thrown").fill("3 2 5")
    tap(page, "Use these dice")
    expect(page.locator(".call")).to_contain_text("Armour driven off.")

    tap(page, "Clocks", "Artillery Allied Due now", "Roll the dice")
    drawing = page.get_by_role("img", name="The shell lands").get_attribute("aria-label")
    expect(page.locator(".call")).to_contain_text("in the open within 10 yards is hit, and everyone in cover within 3")
    check_screen(page)

    server.start()
    page.reload()
    wait_until_sent(page)
    stuka, shell = (action for action in weekend.actions() if action["kind"] == "mission_resolved")
    assert (stuka["dice"], stuka["verdict"]["outcome"]) == ([3, 2, 5], "driven_off")
    hour, inches = shell["dice"]
    assert drawing == f"The shell lands {inches * 2.5:g} yards from the aiming point, at {hour} o'clock"
