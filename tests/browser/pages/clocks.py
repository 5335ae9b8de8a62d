"""The clocks of prisoners and medics."""

from tests.browser.pages.screen import Screen
from tests.browser.pages.view import by_role, tap


class Clocks(Screen):
    route = "clocks"
    groups = by_role("heading", level=2)

    def clock(self, name):
        return self.page.get_by_role("article", name=name)

    def stop_clock(self, name, button):
        tap(self.clock(name), button)

    def pause_play_since(self, time):
        self.tap("Pause play", "It paused earlier")
        self.fill("Or the time", time)
        self.tap("Use this time")

    def override(self, reason):
        self.dialog.get_by_text("Override as referee").click()
        self.fill("Reason", reason)
        self.tap("Override and record")
