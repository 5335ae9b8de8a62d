"""Short screens and big text."""

from playwright.sync_api import expect

from tests.browser.events import arrived
from tests.browser.pages.ccp import Ccp
from tests.browser.pages.gate import Gate
from tests.browser.pages.legibility import misfits_on, split_words_on
from tests.browser.pages.screen import is_uncovered
from tests.browser.pages.tour import tour
from tests.service import ROSTER, Weekend, action

# Width, height and the size of text. Safari's bars leave a 390 px iPhone 664 px.
SCREENS = [(390, 664, 100), (390, 724, 100), (390, 780, 100), (360, 640, 100), (390, 750, 150)]


def test_no_key_or_correction_lies_under_a_bar(api, join):
    men = "".join(f"{40 + n},Maximilian von Hohenzollern-Berg,allied,29th ID,soldier\n" for n in range(len(SCREENS)))
    ccp = join(Ccp, Weekend(api, ROSTER + men), "marshal")
    for n, screen in enumerate(SCREENS):
        ccp.resize(*screen)
        ccp.open().enter(str(40 + n))
        expect(ccp.undo_scan).to_be_visible()
        assert is_uncovered(ccp.undo_scan), screen
        gate = ccp.go_to(Gate)
        gate.offers("By name")
        gate.scroll_to_top()
        assert is_uncovered(gate.control("9")), screen


def test_text_half_as_big_again_fits_every_screen(server, weekend, join):
    weekend.record(arrived(weekend.tags["Tom Hale"], 0), action("captured", weekend.tags["Sam Miller"]))
    ccp = join(Ccp, weekend, "referee")
    ccp.tap("CCP", "Allied CCP")
    ccp.resize(360, 740, 150)
    faults = {screen: misfits_on(ccp.page) + split_words_on(ccp.page) for screen in tour(ccp.page, f"{server.url}/#/")}
    assert {"/#/ccp", "/#/gate", "/#/kill", "/#/assault", "/#/fire", "/#/clocks"} <= set(faults)
    assert {screen: found for screen, found in faults.items() if found} == {}
