"""Objectives, orders and the score."""

from tests.browser.pages.screen import Screen
from tests.browser.pages.view import by_role, says


class Objectives(Screen):
    route = "plan"
    score = by_role("list", name="Score")

    def tap_side(self, objective, side):
        self.region(objective).get_by_role("button", name=side).click()

    def has_score(self, allied, axis):
        says(self.score, f"Allied {allied}Axis {axis}")
