"""A referee's rulings."""

from tests.browser.pages.screen import Screen
from tests.browser.pages.view import by_role, says

# Every tap, from the screen that a referee opens on.
DRAWN_ASSAULT = (
    "Close assault Count the weapons",
    *("Bolt action +5", "Bolt action +5", "Bolt action +1", "Bolt action +1", "SMG +5"),
    "Defend 0 0 men",
    *("Bolt action +5", "Bolt action −1", "Belt-fed +1", "In hard cover All", "In hard cover −1"),
    "Record",
)
BAZOOKA_KILL = (
    "Vehicle kill Guns, grenades, mines",
    "M1/M1A1 bazooka",
    "90 Greif Half-track",
    "Side pierces",
    "26–49",
    "Rounds fired +1",
    "Record",
)


class Ruling(Screen):
    route = "rulings"
    verdict = by_role("region", name="Verdict")

    def rules(self, words):
        says(self.verdict, words)

    def give_reason(self, reason):
        self.field("Reason").last.fill(reason)

    def record(self):
        self.tap("Record")
        self.has_disabled("Recorded")


class Assault(Ruling):
    route = "assault"

    def count_the_drawn_assault(self):
        self.tap(*DRAWN_ASSAULT[:-1])

    def adjust_ratio(self, ratio):
        self.text("Adjust the ratio").click()
        self.fill("Final strength ratio", ratio)


class VehicleKill(Ruling):
    route = "kill"

    @property
    def last_used_weapons(self):
        return self.page.get_by_role("group", name="Last used").get_by_role("button")

    def choose_weapon(self, group, weapon):
        self.unfold(group)
        self.tap(weapon)


class AreaFire(Ruling):
    route = "fire"

    def check_range(self, weapon, yards):
        self.text("Check the area and range").click()
        self.field("Shortest-ranged weapon firing").select_option(weapon)
        self.set_range(yards)

    def set_range(self, yards):
        self.fill("Range to the area's far edge", yards)


class Support(Ruling):
    route = "support"
    countdown = by_role("timer")

    def use_dice(self, faces):
        self.fill("Faces thrown", faces)
        self.tap("Use these dice")
