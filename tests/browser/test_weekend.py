"""A whole weekend on an installed wheel: an organiser, a marshal and a referee, each in his own browser."""

import io
import re
import time
from datetime import datetime
from zoneinfo import ZoneInfo

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.field_app import BAZOOKA_KILL, DRAWN_ASSAULT, control, heard, tap, visit, wait_until_sent
from tests.browser.filming import HURRY, film_of
from tests.browser.phones import LAPTOP
from tests.browser.shared_clock import Almanac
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


def main(page):
    return page.get_by_role("main")


def last_scan(page):
    return page.get_by_role("region", name="Last scan")


def read_code(picture):
    return zxingcpp.read_barcode(Image.open(io.BytesIO(picture.screenshot()))).text


def expect_heard_once(page, words):
    expect(heard(page)).to_contain_text(words)
    expect(page.locator("[aria-live], [role=status], [role=alert]").filter(has_text=words)).to_have_count(1)


class Rehearsal:
    def __init__(self, server, almanac, new_phone):
        self.server, self.almanac = server, almanac
        self.desk = new_phone(**LAPTOP, timezone_id=ZONE).page
        self.marshal, self.referee = almanac.govern(new_phone()), almanac.govern(new_phone())

    def press(self, *names):
        """The desk is worked by keyboard throughout."""
        for name in names:
            with self.desk.expect_navigation():
                wanted = main(self.desk).get_by_role("button", name=name)
                wanted.or_(main(self.desk).get_by_role("link", name=name)).first.press("Enter")

    def tab_to(self, target):
        for _ in range(30):
            self.desk.keyboard.press("Tab")
            if target.evaluate("(target) => target === document.activeElement"):
                break
        expect(target).to_be_focused()
        expect(target).not_to_have_css("outline-style", "none")

    def turn_to(self, section):
        with self.desk.expect_navigation():
            control(self.desk.get_by_role("navigation", name="This event"), section).press("Enter")
        return main(self.desk)

    def add_scenario(self, name, starts):
        self.turn_to("Scenarios")
        self.desk.get_by_label("Name").fill(name)
        self.desk.get_by_label("Starts").fill(f"{starts:%Y-%m-%dT%H:%M}")
        self.press("Create the scenario", "Change the rules")

    def the_week_before(self):
        desk = self.desk
        desk.goto(f"{self.server.url}/desk")
        desk.get_by_label("token or code").fill(self.server.organiser().token)
        self.press("Sign in")
        self.tab_to(desk.get_by_label("Name"))
        desk.keyboard.type("Summer Tactical")
        self.tab_to(control(desk, "Create the event"))
        self.press("Create the event")
        for rows, remarks in ((PEOPLE, "Name is missing.*Sam Miller.*same name"), (VEHICLES, "Half-track")):
            self.turn_to("Roster")
            self.press("Add a list")
            desk.get_by_label("Or paste rows").fill(rows)
            self.press("Preview")
            expect(main(desk)).to_contain_text(re.compile(remarks, re.S))
            self.tab_to(control(desk, "Import"))
            self.press("Import")
        self.turn_to("Tags")
        desk.get_by_label("How many more").fill("2")
        self.press("Make spares", "Open the tags to print")
        tags = desk.locator("[data-tag]")
        self.hale, self.spare = read_code(tags.filter(has_text="101")), tags.last.inner_text().strip()
        self.press("Back to the desk")
        self.add_scenario("The crossroads", june(7, "10:00"))
        expect(desk.get_by_label("Dead time (min)")).to_have_value("30")
        desk.get_by_label("Longest hold of a prisoner (min)").fill("10")
        self.press("Save")
        self.add_scenario("The mill", june(8, "10:00"))
        expect(desk.get_by_label("Dead time (min)")).to_have_value("15")

    def registration(self):
        self.almanac.turn_to(june(7, "08:00"))
        self.turn_to("Staff")
        self.press("Make codes")
        for phone, post, name in ((self.marshal, "Marshal, Allied CCP", "Ann"), (self.referee, "Referee", "Ruth")):
            self.desk.locator("summary", has_text=post).press("Enter")
            phone.page.goto(read_code(self.desk.get_by_role("img", name=post)))
            phone.page.get_by_label("Your name").fill(name)
            tap(phone.page, "Join")
            wait_until_sent(phone.page)
            phone.wait_until_cached()
        novice = self.marshal.page
        tap(novice, "Practise first", "Start practising", "101 A casualty")
        expect(last_scan(novice)).to_contain_text(re.compile("Tom Hale.*Back in at 08:3"))
        tap(novice, "Practice. Stop before the battle.", "Stop practising")
        expect(novice.get_by_text("Nobody is waiting.")).to_be_visible()
        gate = self.referee.page
        visit(gate, "gate")
        tap(gate, *self.spare, "OK")
        gate.get_by_label("Name").fill("Pat Walker")
        tap(gate, "Allied", "Check in")
        expect(last_scan(gate)).to_contain_text("Pat Walker")

    def formation(self):
        self.almanac.turn_to(june(7, "09:40"))
        expect(self.turn_to("Briefing")).to_contain_text("Longest hold of a prisoner: 10 minutes.")
        self.press("I have read it out", "I have read it out")
        self.desk.get_by_label("Operations Officer's name").fill("Maj. Ashby")
        self.press("Record approval")
        for phone in (self.marshal, self.referee):
            visit(phone.page, "readiness")
            expect(main(phone.page).get_by_role("status").first).to_have_text("Ready for the field")
            tap(phone.page, "Sync now")
        self.expect_on_reloading("Staff", re.compile(r"Ann\s+Ready for the field.*Ruth\s+Ready for the field", re.S))

    def expect_on_reloading(self, section, words):
        """For what phones send in their own time."""
        deadline = time.monotonic() + 60
        while not words.search(shown := self.turn_to(section).inner_text()):
            assert time.monotonic() < deadline, shown

    def the_marshals_morning(self):
        self.server.stop()
        self.almanac.turn_to(june(7, "10:12"))
        self.marshal.context.close()
        self.marshal.show(self.hale)
        self.marshal.launch()
        page = self.almanac.govern(self.marshal).page
        page.goto(self.server.url)
        # A tagged arrival is no tap at all, from a cold start.
        expect_heard_once(page, re.compile(r"101 Tom Hale. Back in at 10:4\d"))
        self.marshal.show()
        # A typed one is the digits and one tap.
        tap(page, *"103", "OK")
        expect(last_scan(page)).to_contain_text(re.compile("103 Sam Miller.*29th ID.*Back in at 10:4"))
        tap(page, *"201", "OK")
        expect(last_scan(page)).to_contain_text("Wrong CCP")
        tap(page, *"104", "OK", "Was a prisoner")
        expect(last_scan(page)).to_contain_text("Back in now")
        self.almanac.turn_to(june(7, "11:00"))
        tap(page, "Send all out", *self.spare, "OK")
        expect(last_scan(page)).to_contain_text(re.compile("Pat Walker.*Back in at 11:3"))

    def the_referees_morning(self):
        page = self.referee.page

        def from_the_opening_screen(most, *names):
            page.goto(self.server.url)
            assert len(names) <= most
            tap(page, *names)

        from_the_opening_screen(18, *DRAWN_ASSAULT[:-1])
        expect_heard_once(page, "Attack wins, 54 to 18. Attackers lose 6, defenders 5.")
        tap(page, DRAWN_ASSAULT[-1])
        undo_bar = page.get_by_role("complementary", name="Last record").bounding_box()
        assert undo_bar["y"] + undo_bar["height"] <= page.get_by_role("banner").bounding_box()["height"]
        from_the_opening_screen(7, *BAZOOKA_KILL)
        expect(control(page, "Next: the vehicle and its crew")).to_be_visible()
        from_the_opening_screen(3, "Clocks", "Prisoner", "No tag")
        expect_heard_once(page, "Prisoner 1 is held, for 10 min at most.")

        visit(page, "mines/real")
        page.get_by_label("Laid by").fill("Karl Vogel")
        tap(page, "Axis", "Mines +5", "Lay it")
        expect(main(page)).to_contain_text("0 of 6 mines recovered")
        visit(page, "units/ejections")
        tap(page, "Eject someone", *"102", "OK", "Lied about what he carried", "Eject")
        tap(page, "Eject someone", *"104", "OK", "Abused a vehicle", "Eject")
        expect(control(page, "Lift the ejection")).to_have_count(2)

    def lunch(self):
        self.almanac.turn_to(june(7, "12:30"))
        giver, page = self.marshal.page, self.referee.page
        giver.evaluate(HURRY)
        visit(giver, "relay/show")
        self.referee.show(*film_of(giver), frames_a_second=24)
        # His phone stays in the woods, so the server can hear of his morning only through the referee's.
        giver.goto("about:blank")
        visit(page, "relay/scan")
        expect(page.get_by_text(re.compile(r"Collected \d+ records"))).to_be_visible(timeout=90_000)
        self.referee.show()
        tap(page, "Log", "Conflicts to settle 1")
        expect(page.get_by_role("article")).to_contain_text("Jürgen Weiß came to an enemy CCP")
        tap(page, "Leave it out")
        expect(page.get_by_text("No records disagree")).to_be_visible()

    def dusk(self):
        self.server.start()
        self.almanac.turn_to(june(7, "17:00"))
        wait_until_sent(self.referee.page)
        expect(self.turn_to("Live board")).to_contain_text(re.compile("Allied CCP.*Old news", re.S))
        self.turn_to("Roll call")
        self.press("End The crossroads now", "Recovered")
        while self.desk.get_by_role("checkbox").count():
            for man in self.desk.locator(".unit").first.get_by_role("checkbox").all():
                man.press("Space")
            self.press("Sign out those ticked")
        expect(main(self.desk)).to_contain_text(re.compile("Not yet accounted for.*more to tell.*Ann", re.S))
        self.marshal.page.goto(self.server.url)
        self.referee.page.reload()
        self.expect_on_reloading("Roll call", re.compile("All clear"))

        expect(self.turn_to("Report")).to_contain_text(re.compile("Attack wins, 54 to 18.*knocked out", re.S))
        self.desk.get_by_label("Timeline").fill("101")
        self.press("Find")
        expect(main(self.desk)).to_contain_text(re.compile(r"10:1\d.*Ann.*10:4\d.*Dead time served", re.S))
        # His practice scan is not there.
        expect(main(self.desk).get_by_text("Arrived at Allied CCP")).to_have_count(1)

    def sunday(self):
        self.almanac.turn_to(june(8, "10:05"))
        page = self.marshal.page
        page.reload()
        expect(page.get_by_role("banner")).to_contain_text("The mill 15 min")
        expect(page.get_by_text("Nobody is waiting.")).to_be_visible()
        tap(page, *"102", "OK")
        expect(last_scan(page)).to_contain_text(re.compile("102 Sam Miller.*Back in at 10:2"))
        tap(page, *"104", "OK")
        expect(last_scan(page)).to_contain_text("Ejected. No clock.")
        visit(self.referee.page, "vehicles")
        expect(main(self.referee.page)).to_contain_text("Axis · Presumed in play")


def test_a_weekend_is_played_on_the_wheel_with_the_server_away_for_the_battle(tmp_path, new_phone):
    command = install_wheel(tmp_path)
    assert (tmp_path / "site/umpire/static/dist/licences.txt").read_text().count("MIT") > 2
    almanac = Almanac(tmp_path / "site", june(6, "19:00"))
    with LiveServer(tmp_path / "data", command=command) as server:
        weekend = Rehearsal(server, almanac, new_phone)
        weekend.the_week_before()
        weekend.registration()
        weekend.formation()
        weekend.the_marshals_morning()
        weekend.the_referees_morning()
        weekend.lunch()
        weekend.dusk()
        weekend.sunday()
        check_server(server)
