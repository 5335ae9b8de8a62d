"""Short screens and big text."""

from playwright.sync_api import expect

from tests.browser.field_app import control, joined, tap, visit
from tests.browser.legibility import misfits_on, split_words_on
from tests.browser.tour import tour
from tests.service import ROSTER, Weekend, action

# Width, height and the size of text. Safari's bars leave a 390 px iPhone 664 px.
SCREENS = [(390, 664, 100), (390, 724, 100), (390, 780, 100), (360, 640, 100), (390, 750, 150)]
_UNCOVERED = """(control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return [y + 1, y + height - 1].every((edge) => document.elementsFromPoint(x + width / 2, edge)
    .find((top) => !top.matches(".tap-cover"))?.closest("button") === control);
}"""


def resize(page, width, height, text_percent):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("(percent) => { document.documentElement.style.fontSize = `${percent}%` }", text_percent)


def test_no_key_or_correction_lies_under_a_bar(server, new_phone):
    men = "".join(f"{40 + n},Maximilian von Hohenzollern-Berg,allied,29th ID,soldier\n" for n in range(len(SCREENS)))
    weekend = Weekend(server.organiser(), ROSTER + men)
    page = joined(new_phone(), weekend, "marshal", "allied")
    covered = []
    for n, screen in enumerate(SCREENS):
        resize(page, *screen)
        visit(page, "ccp")
        tap(page, *str(40 + n), "OK")
        undo = control(page.get_by_role("region", name="Last scan"), "Undo")
        expect(undo).to_be_visible()
        covered += [] if undo.evaluate(_UNCOVERED) else [("Undo", screen)]
        visit(page, "gate")
        expect(control(page, "By name")).to_be_visible()
        page.evaluate("scrollTo(0, 0)")
        covered += [] if control(page, "9").evaluate(_UNCOVERED) else [("9", screen)]
    assert covered == []


def test_text_half_as_big_again_fits_every_screen(server, weekend, new_phone):
    weekend.record(
        action("arrived", weekend.tags["Tom Hale"], ccp="allied"), action("captured", weekend.tags["Sam Miller"])
    )
    page = joined(new_phone(), weekend, "referee")
    expect(page.get_by_role("banner")).to_contain_text("news just now")
    tap(page, "CCP", "Allied CCP")
    resize(page, 360, 740, 150)
    faults = {screen: misfits_on(page) + split_words_on(page) for screen in tour(page, f"{server.url}/#/")}
    assert {"/#/ccp", "/#/gate", "/#/kill", "/#/assault", "/#/fire", "/#/clocks"} <= set(faults)
    assert {screen: found for screen, found in faults.items() if found} == {}
