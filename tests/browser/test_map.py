"""Drawing on the map at the desk."""

import pytest

from tests.browser.pages.desk import Desk
from tests.browser.pages.map import spot_on
from tests.support.maps import add_map, pins_of


@pytest.fixture
def weekend(app, weekend):
    return add_map(app, weekend)


def test_an_area_is_drawn_by_mouse_finger_and_keyboard(server, weekend, new_phone):
    desk = Desk(new_phone(), server.url).sign_in_to(weekend)
    desk.turn_to("Map")
    desk.press("Draw an area")
    desk.page.mouse.click(*spot_on(desk, 0.3, 0.2))
    desk.page.touchscreen.tap(*spot_on(desk, 0.8, 0.2))
    desk.page.mouse.move(*spot_on(desk, 0.8, 0.2))
    desk.page.mouse.down()
    desk.page.mouse.move(*spot_on(desk, 0.9, 0.4), steps=3)
    desk.page.mouse.up()
    desk.control("Add a corner in the middle").press("Enter")
    desk.page.keyboard.press("Shift+ArrowDown")
    desk.press("Save")
    corners = [each for point in list(pins_of(weekend).values())[-1]["points"] for each in point]
    assert corners == pytest.approx([0.3, 0.2, 0.9, 0.4, 0.5, 0.54], abs=0.01)
