"""The tabletop games' page."""

import re

from tests.browser.pages.view import View, by_role, says, tap


class Tabletop(View):
    odds = by_role("region", name="Odds")

    def open(self, url, route=""):
        self.page.goto(f"{url}/tabletop{route and f'#/{route}'}")
        return self

    def follow(self, title):
        self.main.get_by_role("link", name=re.compile(f"^{title}(?!:)")).click()
        says(self.title, title)

    def open_from_the_list(self, title):
        self.page.evaluate("location.hash = '#/jerusalem'")
        says(self.title, "Jerusalem")
        self.follow(title)

    def enter_dice(self, *faces):
        self.button("Enter dice").click()
        self.tap_dice(*faces)

    def tap_dice(self, *faces):
        tap(self.dialog, *map(str, faces))
