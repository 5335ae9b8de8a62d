"""Minefields, vehicles, guns and special units."""

from playwright.sync_api import expect

from tests.browser.pages.screen import Screen


class Minefields(Screen):
    route = "mines"

    def mark_laid_before_play(self):
        self.switch("It was laid before play began").click()

    def start_lane(self):
        self.tap("Start a lane", "Add a detector", "Add a prober")

    def draws(self, field, description):
        expect(self.image(field)).to_have_accessible_name(f"{field}, {description}")


class Vehicles(Screen):
    route = "vehicles"


class Units(Screen):
    route = "units"

    def move_first_ccp(self, place):
        self.field("New place").first.fill(place)
        self.button("Move it").first.click()
