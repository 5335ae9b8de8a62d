"""Registration at the gate, and the emergency screen."""

import io

from tests.browser.pages.screen import Screen
from tests.browser.pages.view import by_css, by_role, says
from tests.browser.phones import qr_image


class Gate(Screen):
    route = "gate"
    photo_input = by_css("input[type=file]")
    unit_field = by_role("textbox", name="Unit")

    @property
    def capture_consent(self):
        return self.page.get_by_role("dialog", name="Ask the owner").get_by_role("switch", name="allows capture")

    def photograph(self, tag):
        photo = io.BytesIO()
        qr_image(tag).save(photo, "PNG")
        self.photo_input.set_input_files({"name": "tag.png", "mimeType": "image/png", "buffer": photo.getvalue()})

    def check_in_walk_on(self, spare_number, name, *choices, unit=None):
        self.enter(spare_number)
        self.fill("Name", name)
        if unit:
            self.unit_field.fill(unit)
        self.tap(*choices, "Check in")
        self.answers(name)

    def answers(self, *words):
        says(self.last_scan, *words)

    def keypad_top(self):
        self.shows("Hold a tag in view")
        return self.control("OK").evaluate("(key) => key.offsetTop")


class Emergency(Screen):
    def open(self):
        self.tap("SOS: real emergency")
        return self

    def describe(self, what_happened):
        self.fill("What happened", what_happened)

    def take_off_the_field(self, number):
        self.pick("Take a man off the field", number)
