"""The map, on a phone and at the desk."""

from tests.browser.pages.screen import Screen
from tests.browser.pages.view import by_css


def spot_on(view, across, down):
    """Where a point of the picture is on the screen."""
    sheet = view.page.locator(".map-sheet")
    sheet.evaluate("(sheet) => sheet.scrollIntoView({block: 'center'})")
    box = sheet.bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


class PhoneMap(Screen):
    route = "map"
    sheet = by_css(".map-sheet")
    label = by_css(".map-minefield .map-label")
    incident = by_css(".map-marks svg:has(> .map-incident)")

    def incident_spot(self):
        return [float(self.incident.get_attribute(axis).removesuffix("%")) / 100 for axis in "xy"]

    def shows_picture(self):
        self.page.wait_for_function("() => document.querySelector('.map-sheet img')?.naturalWidth > 0")
