"""A referee's rulings, each made with the server stopped."""

import pytest
from playwright.sync_api import expect

from tests.browser.field_app import BAZOOKA_KILL, DRAWN_ASSAULT, control, heard, joined, tap, visit, wait_until_sent
from tests.browser.legibility import check_screen
from tests.service import Weekend


@pytest.fixture
def weekend(server):
    # A long window, so that a slow machine taps in time.
    weekend = Weekend(server.organiser(), settings={"suppressive_seconds": 300, "grenade_radius_yd": 4})
    half_track = {"number": "90", "name": "Greif", "side": "axis", "category": "half_track", "model": "sdkfz251"}
    weekend.half_track = weekend.api.post(f"{weekend.path}/members", {"kind": "vehicle", **half_track})["tag"]
    return weekend


@pytest.fixture
def page(new_phone, weekend, server):
    phone = new_phone(fake_clock=True)
    joined(phone, weekend, "referee")
    phone.wait_until_cached()
    server.stop()
    phone.page.reload()
    return phone.page


def verdict(page):
    return page.get_by_role("region", name="Verdict")


def send_records(page, server):
    server.start()
    page.reload()
    wait_until_sent(page)


def rulings(weekend):
    return [action for action in weekend.actions() if action["kind"] == "ruled"]


def test_a_close_assault_is_counted_argued_adjusted_and_recorded(page, weekend, server):
    call = "Attack wins, 54 to 18. Attackers lose 6, defenders 5. Defenders fall back 50 yards."
    expect(control(page, DRAWN_ASSAULT[0])).to_be_visible()
    check_screen(page)
    assert len(DRAWN_ASSAULT) <= 18
    tap(page, *DRAWN_ASSAULT[:6])
    expect(verdict(page)).to_contain_text("Then count the defenders")
    expect(control(page, "Record")).to_be_disabled()
    tap(page, *DRAWN_ASSAULT[6:-1])
    expect(verdict(page).get_by_text(call)).to_be_in_viewport(ratio=1)
    check_screen(page)

    tap(page, "Working")
    check_screen(page)
    tap(page, "Infantry 5.8")
    expect(page.get_by_role("article")).to_contain_text("withdraws 50 yards")
    tap(page, "Back")
    page.reload()
    expect(verdict(page)).to_contain_text(call)
    tap(page, "Working", "Override", "Defence holds")
    expect(control(page, "Record the override")).to_be_in_viewport()
    expect(control(page, "Close")).to_be_in_viewport()
    page.get_by_label("Reason").last.fill("They ran")
    tap(page, "Record the override")
    expect(verdict(page)).to_contain_text("Defence holds. Referee's ruling: They ran.")
    tap(page, "Undo")
    expect(verdict(page)).to_contain_text(call)
    tap(page, DRAWN_ASSAULT[-1])
    expect(control(page, "Recorded")).to_be_disabled()

    page.get_by_text("Adjust the ratio").click()
    page.get_by_label("Final strength ratio").fill("5:2")
    expect(verdict(page)).to_contain_text("Still needed: Adjustment, Reason")
    tap(page, "Minefield")
    expect(verdict(page)).to_contain_text("Defence holds, 54 to 18, with no survivors. Attackers lose 8, defenders 5.")
    check_screen(page)
    tap(page, "Record")
    expect(control(page, "Recorded")).to_be_disabled()
    tap(page, "Rulings", DRAWN_ASSAULT[0])
    expect(verdict(page)).to_contain_text("Count the attackers' weapons.")
    tap(page, "Last one")
    expect(verdict(page)).to_contain_text("Defence holds")

    send_records(page, server)
    overridden, plain, adjusted = rulings(weekend)
    assert (overridden["outcome"], overridden["verdict"]["call"]) == ("defender_wins", call)
    assert plain["verdict"]["call"] == call
    assert adjusted["situation"]["adjustment"] == {"ratio": 2.5, "reason": "Minefield"}
    assert adjusted["verdict"] == weekend.api.post("/rulings/tmhs/close-assault", adjusted["situation"])


def test_a_bazooka_kills_a_half_track_and_the_referee_thinks_again(page, weekend, server):
    assert len(BAZOOKA_KILL) <= 7
    for name in BAZOOKA_KILL[:4]:
        expect(control(page, name)).to_be_visible()
        if name != BAZOOKA_KILL[0]:
            check_screen(page)
        tap(page, name)
    tap(page, BAZOOKA_KILL[4])
    expect(verdict(page)).to_contain_text("1 more round kills it")
    tap(page, *BAZOOKA_KILL[5:])
    expect(verdict(page)).to_contain_text("Half-track knocked out.")
    expect(control(page, "Next: the vehicle and its crew")).to_be_visible()
    check_screen(page)

    tap(page, "Change weapon M1/M1A1 bazooka")
    expect(page.get_by_role("group", name="Last used").get_by_role("button")).to_have_text(["M1/M1A1 bazooka"])
    page.locator("summary", has_text="Grenades").click()
    tap(page, "Hand grenade", "Change target 90 Greif", "Scan its tag")
    tap(page.get_by_role("dialog"), "9", "0", "OK")
    tap(page, "Over 35")
    expect(page.get_by_text("Owner refuses projectiles, refuses capture.")).to_be_visible()
    expect(verdict(page)).to_contain_text("No effect. It is beyond 35 yards.")
    check_screen(page)
    tap(page, "Working")
    expect(page.get_by_role("dialog")).to_contain_text("no referee can override")
    expect(control(page, "Override")).to_have_count(0)

    tap(page, "Close", "New")
    page.locator("summary", has_text="Grenades").click()
    tap(page, "Demolition charge", "Tank", "Decide", "No effect", "Record your ruling")
    expect(verdict(page)).to_contain_text("No effect. Referee's ruling: The book leaves it to the referee.")

    tap(page, "New")
    page.locator("summary", has_text="Guns").click()
    tap(page, "75mm M3", "Panzer IV Ausf. H Tank", "Front marginal", "50–125", "Rounds fired +1")
    expect(verdict(page)).to_contain_text("can it penetrate from this side?")
    expect(control(page, "Record")).to_be_disabled()
    check_screen(page)
    tap(page, "No")
    expect(verdict(page)).to_contain_text("2 more shots drive it off")
    tap(page, "Umpire's chart and its sources")
    expect(page.get_by_role("row", name="Panzer IV")).to_contain_text("marginal")
    check_screen(page)

    def status():
        return next(each["status"] for each in weekend.state()["subjects"] if each["tag"] == weekend.half_track)

    send_records(page, server)
    assert status() == "knocked_out"
    visit(page, f"rulings/recorded/{rulings(weekend)[0]['id']}")
    tap(page, "Override", "Driven off")
    expect(control(page, "Record the override")).to_be_disabled()
    page.get_by_label("Reason").fill("The wall took it")
    check_screen(page)
    tap(page, "Record the override")
    expect(page.get_by_text("Reason: The wall took it")).to_be_visible()
    wait_until_sent(page)
    assert status() == "retreating"


def test_a_suppression_is_counted_and_a_grenade_is_ruled_on_and_looked_up(page):
    tap(page, "Area fire Suppressive or searching", "20-30 mm +5", "Small arms Belt +50", "Small arms +5")
    expect(verdict(page)).to_contain_text("11 rounds short")
    check_screen(page)
    tap(page, "Small arms +5", "Small arms +5", "Small arms +1")
    expect(verdict(page)).to_contain_text("Area suppressed.")
    expect(heard(page)).to_contain_text("Area suppressed.")
    page.clock.fast_forward("06:00")
    expect(heard(page)).to_contain_text("The fire has lifted.")
    expect(verdict(page)).to_contain_text("The fire has lifted. It held for 301 s")
    check_screen(page)
    tap(page, "Small arms Belt +50")
    expect(heard(page)).to_contain_text("the last 300 s fell short")
    check_screen(page)
    tap(page, "Small arms Belt +50")
    expect(heard(page)).to_contain_text("Area suppressed.")
    page.get_by_text("Check the area and range").click()
    page.get_by_label("Shortest-ranged weapon firing").select_option("rifle")
    page.get_by_label("Range to the area's far edge").fill("80")
    expect(verdict(page)).to_contain_text("The far edge is beyond 75 yards.")
    page.get_by_label("Range to the area's far edge").fill("75")
    tap(page, "Record")
    expect(control(page, "Recorded")).to_be_disabled()

    tap(page, "Rulings")
    page.get_by_text("Infantry", exact=True).click()
    tap(page, "Grenade against men Infantry 2.4.1")
    distance = page.get_by_label("Distance from where it landed")
    distance.fill("-1")
    expect(distance).to_have_accessible_description("Must be from 0 to 100000, not -1.")
    expect(control(page, "Record")).to_be_disabled()
    check_screen(page)
    distance.fill("3.5")
    expect(verdict(page)).to_contain_text("He is hit.")
    tap(page, "Infantry 2.4.1")
    expect(page.get_by_role("article")).to_contain_text("kills within 4 (book: 3) yards")
    check_screen(page)
    page.go_back()
    expect(distance).to_have_value("3.5")

    tap(page, "Rulings", "Reference")
    page.get_by_label("Word or paragraph").fill("panzersheck burst")
    expect(page.get_by_text("1 found")).to_be_visible()
    check_screen(page)
    tap(page, "Bursts of portable weapons Artillery 1.1.2", "Artillery 1.1.1")
    expect(page.get_by_role("row", name="70 to 90")).to_have_text("70 to 9052")
    check_screen(page)


def test_each_vehicle_lists_only_its_own_men_aboard(weekend, new_phone):
    jeep = {"kind": "vehicle", "number": "91", "name": "Betty", "side": "allied", "category": "unarmoured"}
    crews = {
        weekend.half_track: "101 Jürgen Weiß",
        weekend.api.post(f"{weekend.path}/members", jeep)["tag"]: "7 Tom Hale",
    }
    page = joined(new_phone(), weekend, "referee")
    for tag, man in crews.items():
        visit(page, f"vehicles/{tag}")
        tap(page, "Knocked out", "Name a man aboard", *man.split()[0], "OK")
        expect(page.get_by_text(f"Walking in: {man}.")).to_be_visible()
    visit(page, f"vehicles/{weekend.half_track}")
    expect(page.get_by_text("Walking in: 101 Jürgen Weiß.")).to_be_visible()
