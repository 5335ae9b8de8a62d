"""The log, and the scenario's amendments."""

from tests.browser.pages.screen import Screen
from tests.browser.pages.view import by_role


class Log(Screen):
    def open(self):
        self.tap("Log")
        return self

    def open_timeline(self, name):
        self.button(name).click()
        self.tap("Timeline")


class Scenarios(Screen):
    route = "scenarios"
    dead_time = by_role("textbox", name="Dead time (min)", exact=True)

    def amend_in_words(self, rule):
        self.tap("Amend")
        self.fill("Reason, or a new rule in words", rule)
        self.tap("Record the amendment")
