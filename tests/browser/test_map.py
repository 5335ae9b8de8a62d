"""The map: placed by hand at the desk, and used with no signal."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages.desk import Desk
from tests.browser.pages.gate import Emergency
from tests.browser.pages.map import PhoneMap, spot_on
from tests.browser.pages.view import says
from tests.service import action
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


def test_a_referee_with_no_signal_sees_who_holds_what_and_pins_an_incident(server, weekend, join):
    weekend.record(action("objective_taken", objective="bridge", side="axis"))
    field = join(PhoneMap, weekend, "referee").open()
    field.shows_picture()
    field.lose_signal(server)
    field.reload()
    field.shows_picture()
    says(field.list_items("Stone bridge"), "Held by Axis")
    field.is_legible()
    label, sheet = field.label.bounding_box(), field.sheet.bounding_box()
    field.tap("Zoom in", "Zoom in", "Look left")
    field.page.wait_for_function(
        "(sheet) => sheet.style.getPropertyValue('--zoom') > 2", arg=field.sheet.element_handle()
    )
    assert field.sheet.bounding_box()["width"] > 2 * sheet["width"]
    assert field.label.bounding_box()["height"] == pytest.approx(label["height"], abs=2)

    emergency = Emergency(field.phone).open()
    emergency.describe("Fell in the ditch")
    emergency.tap("Save the note", "Pin it on the map")
    expect(field.title).to_have_text("Where is the incident?")
    field.page.touchscreen.tap(*spot_on(field, 0.75, 0.4))
    field.tap("Save the spot")
    says(field.undo_bar, "Pinned.")
    field.regain_signal(server)
    [incident] = weekend.api.get(f"{weekend.path}/roll-call")["incidents"]
    assert incident["spot"] == pytest.approx([0.75, 0.4], abs=0.01)
