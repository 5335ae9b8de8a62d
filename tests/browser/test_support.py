"""Off-map artillery and air strikes."""

from playwright.sync_api import expect

from tests.browser.events import recorded
from tests.browser.pages.rulings import Support
from tests.browser.pages.view import says
from tests.service import Weekend

SUPPORT = {"off_map_artillery": True, "air_strikes": True, "artillery_missions": 1, "support_delay_seconds": 600}


def test_a_referee_with_no_signal_calls_in_artillery_and_a_stuka(server, api, join, put_server_forward):
    weekend = Weekend(api, roster=None, settings=SUPPORT)
    support = join(Support, weekend, "referee", fake_clock=True)
    support.lose_signal(server)
    support.reload()

    support.link("Off-map support").click()
    support.tap("Allied 1 left", "105 10 yd")
    support.fill("Target", "the mill")
    support.is_legible()
    support.tap("Call it in")
    expect(support.title).to_have_text("Allied 105 mm on the mill")
    expect(support.countdown).to_be_visible()
    support.has_disabled("Roll the dice")
    support.is_legible()

    support.open().offers("Allied 0 left")
    support.tap("Air strike", "Axis 1 left", "Call it in")
    expect(support.title).to_have_text("Axis air strike")
    support.tap("Armour", "AA weapons +1")
    support.page.clock.fast_forward("10:00")
    support.unfold("Use real dice")
    support.use_dice("3 2")
    support.shows("Throw die 3, from 1 to 6, for the bomb.")
    support.is_legible()
    support.use_dice("3 2 5")
    says(support.call, "Armour driven off.")

    support.tap("Clocks", "Artillery Allied Due now", "Roll the dice")
    drawing = support.image("The shell lands").get_attribute("aria-label")
    says(support.call, "in the open within 10 yards is hit, and everyone in cover within 3")
    support.is_legible()

    put_server_forward(10)
    support.regain_signal(server)
    stuka, shell = recorded(weekend, "mission_resolved")
    assert (stuka["dice"], stuka["verdict"]["outcome"]) == ([3, 2, 5], "driven_off")
    hour, inches = shell["dice"]
    assert drawing == f"The shell lands {inches * 2.5:g} yards from the aiming point, at {hour} o'clock"
