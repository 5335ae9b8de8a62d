"""A whole weekend on an installed wheel: an organiser, a marshal and a referee, each in his own browser."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.pages.ccp import Ccp
from tests.browser.pages.desk import Desk
from tests.browser.pages.gate import Gate
from tests.browser.pages.more import Practice, Readiness
from tests.browser.pages.relay import Relay
from tests.browser.pages.rulings import BAZOOKA_KILL, DRAWN_ASSAULT
from tests.browser.pages.screen import Screen, join_by_link
from tests.browser.pages.units import Minefields, Units, Vehicles
from tests.browser.pages.view import read_code, says
from tests.browser.phones import LAPTOP
from tests.browser.shared_clock import SharedClock
from tests.server.deploy.wheel import check_server, install_wheel
from tests.service import LiveServer

ZONE = "America/Chicago"
PEOPLE = """No.\tName\tSide\tUnit
101\tTom Hale\tAllied\t2/506 PIR
102\tSam Miller\tAllied\t2/506 PIR
103\tSam Miller\tAllied\t29th ID
104\tRené Moreau\tAllied\t29th ID
201\tJürgen Weiß\tAxis\t3./916
202\tKarl Vogel\tAxis\t3./916
203\t\tAxis\t3./916"""
VEHICLES = "Number,Vehicle,Side,Model,Projectiles allowed\n90,Greif,Axis,Sd.Kfz. 251/1 Ausf. D,yes"


def june(day, hour):
    """The 7th is a Saturday."""
    return datetime.fromisoformat(f"2031-06-{day:02}T{hour}").replace(tzinfo=ZoneInfo(ZONE))


class Rehearsal:
    """The weekend's chapters, in order."""

    def __init__(self, server, clock, new_phone):
        self.server, self.clock = server, clock
        self.desk = Desk(new_phone(**LAPTOP, timezone_id=ZONE), server.url, check_pages=False)
        self.ccp = Ccp(clock.drive(new_phone(own_browser=True)))
        self.referee = Screen(clock.drive(new_phone(own_browser=True)))

    def the_week_before(self):
        desk = self.desk
        desk.open().sign_in(self.server.organiser().token)
        desk.tab_to(desk.field("Name"))
        desk.page.keyboard.type("Summer Tactical")
        desk.tab_to(desk.control("Create the event"))
        desk.press("Create the event")
        for rows, remarks in ((PEOPLE, ["Name is missing", "Sam Miller", "same name"]), (VEHICLES, ["Half-track"])):
            desk.turn_to("Roster")
            desk.press("Add a list")
            desk.fill("Or paste rows", rows)
            desk.press("Preview")
            says(desk.main, *remarks)
            desk.tab_to(desk.control("Import"))
            desk.press("Import")
        desk.turn_to("Tags")
        desk.fill("How many more", "2")
        desk.press("Make spares", "Open the tags to print")
        self.hale, self.spare = read_code(desk.tags.filter(has_text="101")), desk.tags.last.inner_text().strip()
        desk.press("Back to the desk")
        desk.add_scenario("The crossroads", "2031-06-07T10:00")
        expect(desk.field("Dead time (min)", exact=True)).to_have_value("30")
        desk.fill("Longest hold of a prisoner (min)", "10")
        desk.press("Save")
        desk.add_scenario("The mill", "2031-06-08T10:00")
        expect(desk.field("Dead time (min)", exact=True)).to_have_value("15")

    def registration(self):
        self.clock.turn_to(june(7, "08:00"))
        self.desk.turn_to("Staff")
        self.desk.press("Make codes")
        for screen, post, name in ((self.ccp, "Marshal, Allied CCP", "Ann"), (self.referee, "Referee", "Ruth")):
            join_by_link(screen.page, self.desk.read_join_code(post), name)
            screen.phone.wait_until_cached()
        practice = self.ccp.tap_to(Practice, "Practise first", "Start practising", "101 A casualty")
        self.ccp.answers("Tom Hale", "Back in at 08:3")
        practice.stop()
        self.ccp.shows("Nobody is waiting.")
        self.referee.go_to(Gate).check_in_walk_on(self.spare, "Pat Walker", "Allied")

    def formation(self):
        self.clock.turn_to(june(7, "09:40"))
        says(self.desk.turn_to("Briefing"), "Longest hold of a prisoner: 10 minutes.")
        self.desk.press("I have read it out", "I have read it out")
        self.desk.record_approval("Maj. Ashby")
        for screen in (self.ccp, self.referee):
            expect(screen.go_to(Readiness).summary).to_have_text("Ready for the field")
            screen.tap("Sync now")
        self.desk.turn_to_until("Staff", re.compile(r"Ann\s+Ready for the field.*Ruth\s+Ready for the field", re.S))

    def the_marshals_morning(self):
        ccp, phone = self.ccp, self.ccp.phone
        self.server.stop()
        self.clock.turn_to(june(7, "10:12"))
        phone.context.close()
        phone.show(self.hale)
        phone.launch()
        self.clock.drive(phone).page.goto(self.server.url)
        # A tagged arrival is no tap at all, from a cold start.
        ccp.announces_once(re.compile(r"101 Tom Hale. Back in at 10:4\d"))
        phone.show()
        ccp.enter("103")
        ccp.answers("103 Sam Miller", "29th ID", "Back in at 10:4")
        ccp.enter("201")
        ccp.answers("Wrong CCP")
        ccp.enter("104")
        ccp.tap("Was a prisoner")
        ccp.answers("Back in now")
        self.clock.turn_to(june(7, "11:00"))
        ccp.tap("Send all out")
        ccp.enter(self.spare)
        ccp.answers("Pat Walker", "Back in at 11:3")

    def the_referees_morning(self):
        referee = self.referee

        def from_the_opening_screen(*taps):
            referee.page.goto(self.server.url)
            referee.tap(*taps)

        from_the_opening_screen(*DRAWN_ASSAULT[:-1])
        referee.announces_once("Attack wins, 54 to 18. Attackers lose 6, defenders 5.")
        referee.tap(DRAWN_ASSAULT[-1])
        undo_bar = referee.undo_bar.bounding_box()
        assert undo_bar["y"] + undo_bar["height"] <= referee.banner.bounding_box()["height"]
        from_the_opening_screen(*BAZOOKA_KILL)
        referee.offers("Next: the vehicle and its crew")
        from_the_opening_screen("Clocks", "Prisoner", "No tag")
        referee.announces_once("Prisoner 1 is held, for 10 min at most.")

        mines = referee.go_to(Minefields, "real")
        mines.fill("Laid by", "Karl Vogel")
        mines.tap("Axis", "Mines +5", "Lay it")
        says(mines.main, "0 of 6 mines recovered")
        ejections = referee.go_to(Units, "ejections")
        for number, reason in (("102", "Lied about what he carried"), ("104", "Abused a vehicle")):
            ejections.pick("Eject someone", number)
            ejections.tap(reason, "Eject")
        expect(ejections.control("Lift the ejection")).to_have_count(2)

    def lunch(self):
        self.clock.turn_to(june(7, "12:30"))
        self.ccp.go_to(Relay, "show").show_code_to(self.referee.phone)
        # His phone stays in the woods, so the server can hear of his morning only through the referee's.
        self.ccp.page.goto("about:blank")
        Relay(self.referee.phone).collect(re.compile(r"Collected \d+ records"))
        self.referee.tap("Log", "Conflicts to settle 1")
        says(self.referee.article, "Jürgen Weiß came to an enemy CCP")
        self.referee.tap("Leave it out")
        self.referee.shows("No records disagree")

    def dusk(self):
        desk = self.desk
        self.server.start()
        self.clock.turn_to(june(7, "17:00"))
        self.referee.wait_until_sent()
        says(desk.turn_to("Live board"), "Allied CCP", "Old news")
        desk.turn_to("Roll call")
        desk.press("End The crossroads now", "Recovered")
        desk.sign_out_everyone()
        says(desk.main, "Not yet accounted for", "more to tell", "Ann")
        self.ccp.page.goto(self.server.url)
        self.referee.reload()
        desk.turn_to_until("Roll call", re.compile("All clear"))

        says(desk.turn_to("Report"), "Attack wins, 54 to 18", "knocked out")
        desk.fill("Timeline", "101")
        desk.press("Find")
        says(desk.main, "10:1", "Ann", "10:4", "Dead time served")
        # His practice scan is not there.
        expect(desk.text("Arrived at Allied CCP")).to_have_count(1)

    def sunday(self):
        ccp = self.ccp
        self.clock.turn_to(june(8, "10:05"))
        ccp.reload()
        says(ccp.banner, "The mill 15 min")
        ccp.shows("Nobody is waiting.")
        ccp.enter("102")
        ccp.answers("102 Sam Miller", "Back in at 10:2")
        ccp.enter("104")
        ccp.answers("Ejected. No clock.")
        says(self.referee.go_to(Vehicles).main, "Axis · Presumed in play")


def test_a_weekend_is_played_on_the_wheel_with_the_server_away_for_the_battle(tmp_path, new_phone):
    command = install_wheel(tmp_path)
    assert (tmp_path / "site/umpire/static/dist/licences.txt").read_text().count("MIT") > 2
    clock = SharedClock(tmp_path / "site", june(6, "19:00"))
    with LiveServer(tmp_path / "data", command=command) as server:
        weekend = Rehearsal(server, clock, new_phone)
        weekend.the_week_before()
        weekend.registration()
        weekend.formation()
        weekend.the_marshals_morning()
        weekend.the_referees_morning()
        weekend.lunch()
        weekend.dusk()
        weekend.sunday()
        check_server(server)
