"""The casualty collection point."""

from playwright.sync_api import expect

from tests.browser.pages.more import More
from tests.browser.pages.screen import Screen
from tests.browser.pages.view import by_css, by_role, control, says


class Ccp(Screen):
    route = "ccp"
    board = by_css(".board-name")
    told_time = by_css(".outcome-time")
    keypad = by_css(".ccp-keys")
    typed_number = by_css(".ccp-typed strong")
    number_preview = by_role("group", name="Number on the tag")
    warning = by_css(".notice-warning")
    ready_heading = by_role("heading", name="Ready")
    display_numbers = by_css(".display-numbers > *")
    display_ready = by_css(".display-ready")

    @property
    def name_field(self):
        return self.field("Name or nickname")

    @property
    def undo_scan(self):
        return control(self.last_scan, "Undo")

    def scan(self, tag, name):
        """Leaving the screen first restarts the camera, so that it sees the tag."""
        expect(self.go_to(More).title).to_have_text("More")
        self.phone.show(tag)
        says(self.open().last_scan, name, "Back in at")

    def enter_name(self, name):
        self.tap("No tag")
        self.name_field.fill(name)
        self.name_field.press("Enter")

    def answers(self, *words):
        says(self.last_scan, *words)

    def lists(self, *names):
        expect(self.board).to_have_text(list(names))
