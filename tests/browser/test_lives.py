"""A club's own rules on the marshal's and the referee's phones, with no signal."""

from playwright.sync_api import expect

from tests.browser.events import arrived, minutes_ago
from tests.browser.pages.ccp import Ccp
from tests.browser.pages.clocks import Clocks
from tests.browser.pages.view import says
from tests.service import Weekend

SETTINGS = {"dead_minutes": 10, "lives": 2, "side_lives": 4, "return_group": 3, "bleed_out_minutes": 5}


def test_lives_groups_and_bleeding_out(api, server, join):
    weekend = Weekend(api, settings={**SETTINGS, "anyone_treats": True}, starts_at=minutes_ago(120))
    weekend.record(arrived(weekend.tags["Tom Hale"], 20))
    ccp = join(Ccp, weekend, "marshal")
    says(ccp.page.get_by_role("main"), "Held (1 of 3)", "Waiting for 2 more men to make a group of 3.")
    ccp.tap("Send anyway")
    ccp.enter("8")
    ccp.answers("Not back before", "1 life left", "His side has 2 lives left")
    ccp.enter("555")
    ccp.answers("His side has 1 life left")
    ccp.enter("7")
    ccp.answers("No life left", "OUT")
    ccp.wait_until_sent()

    clocks = join(Clocks, weekend, "referee", fake_clock=True)
    clocks.tap("Clocks", "Grant 7 Tom Hale a life")
    expect(clocks.heard).to_have_text("7 Tom Hale is granted a life, and is ready.")
    expect(clocks.groups).to_have_text(["Out (0)"])
    clocks.lose_signal(server)
    clocks.pick("Man down", "101")
    expect(clocks.clock("101 Jürgen Weiß")).to_be_visible()
    clocks.page.clock.fast_forward("05:01")
    expect(clocks.heard).to_have_text("101 Jürgen Weiß: bled out. Send him to the CCP.")
