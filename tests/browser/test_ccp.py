"""The marshal's day at the casualty collection point."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

from tests.browser.field_app import (
    control,
    heard,
    joined,
    minutes_ago,
    statuses,
    tap,
    visit,
    wait_until_sent,
    watch_time,
)
from tests.browser.legibility import check_screen
from tests.service import ROSTER, Weekend, action


def printed_tag(page, weekend, name):
    page.set_extra_http_headers({"Authorization": f"Bearer {weekend.api.token}"})
    page.goto(f"{weekend.api.client}/api/v1{weekend.path}/tags")
    page.emulate_media(media="print")
    picture = page.locator(f"[data-tag='{weekend.tags[name]}']").screenshot()
    page.emulate_media(media="screen")
    page.set_extra_http_headers({})
    return Image.open(io.BytesIO(picture))


def last_scan(page):
    return page.get_by_role("region", name="Last scan")


def test_a_man_scanned_with_no_signal_keeps_his_time_and_reaches_a_second_phone(server, weekend, new_phone):
    marshal, referee = new_phone(timezone_id="Asia/Tokyo"), new_phone()
    tag = printed_tag(referee.page, weekend, "Tom Hale")
    joined(marshal, weekend, "marshal", "allied", name="Ann")
    marshal.wait_until_cached()
    server.stop()

    marshal.show(tag)
    page = marshal.relaunch(server.url)
    # No tap at all between a cold start and the time to call out.
    expect(last_scan(page)).to_contain_text(re.compile(r"7 Tom Hale.*Back in at \d\d:\d\d"))
    told = page.locator(".outcome-time").inner_text()
    expect(heard(page)).to_contain_text(f"7 Tom Hale. Back in at {told}.")
    expect(page.locator("[role=status], [role=alert], [aria-live]").filter(has_text=told)).to_have_count(1)
    expect(page.get_by_role("banner")).to_contain_text("1 unsent")
    check_screen(page)

    page = marshal.relaunch(server.url)
    expect(last_scan(page)).to_contain_text(f"Already in, until {told}")
    expect(page.get_by_role("banner")).to_contain_text("1 unsent")

    server.start()
    second = joined(referee, weekend, "referee")
    wait_until_sent(page)
    [arrival] = weekend.actions()
    assert watch_time(arrival["at"], 30) == watch_time(arrival["told"]) == told
    tap(second, "CCP", "Allied CCP")
    expect(second.get_by_role("button", name="7 Tom Hale")).to_contain_text(told)
    tap(second, "Log")
    expect(second.get_by_role("button", name="7 Tom Hale")).to_contain_text("by Ann (Marshal, Allied CCP)")


def test_the_marshal_meets_every_awkward_case(server, new_phone):
    more = "".join(f"{number},Private {number},allied,29th ID,soldier\n" for number in range(41, 47))
    settings = {"dead_minutes": 30, "release_reminder": "Canteen and <helmet>"}
    weekend = Weekend(server.organiser(), ROSTER + more, settings, minutes_ago(180))
    tags = weekend.tags
    weekend.api.post(
        f"{weekend.path}/members",
        {"kind": "vehicle", "number": "90", "name": "Betty", "side": "allied", "category": "half_track"},
    )
    weekend.record(
        action("arrived", tags["Private 41"], minutes_ago(78), ccp="allied"),
        action("arrived", tags["Private 42"], minutes_ago(40), ccp="allied"),
        action("captured", tags["Private 43"], minutes_ago(90)),
    )
    weekend.api.post(f"{weekend.path}/actions", {"actions": [action("ejected", tags["Private 44"], scope="event")]})
    phone = new_phone()
    phone.show("https://example.org/menu")
    page = joined(phone, weekend, "marshal", "allied")
    result = last_scan(page)
    expect(result).to_contain_text("not a tag for this event")
    expect(page.get_by_role("banner")).to_contain_text("news just now")

    # A typed arrival is the digits and one tap.
    tap(page, "7", "OK")
    expect(result).to_contain_text(re.compile("7 Tom Hale.*Back in at"))
    tap(page, "Group", "8", "OK")
    expect(result).to_contain_text("8 René Moreau")
    tap(page, "Came earlier")
    check_screen(page)
    page.get_by_role("button", name=re.compile(r" 10 min earlier")).click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    tap(page, "Group of 2", "7", "OK")
    expect(result).to_contain_text(re.compile(r"7 Tom Hale.*Already in.*(19|20) min left"))

    tap(page, *"41", "OK")
    expect(result).to_contain_text("Hit again, or still here?")
    tap(page, *"43", "OK")
    expect(result).to_contain_text("Prisoner or casualty?")
    check_screen(page)
    tap(page, "Prisoner", "To answer: 41 Private 41", "New casualty")
    expect(result).to_contain_text(re.compile("41 Private 41.*Back in at"))
    tap(page, "Was a prisoner")
    expect(result).to_contain_text("Back in now")
    tap(page, "Undo")
    expect(result).to_contain_text(re.compile(r"Undone: .* as a prisoner. 41 Private 41 is back at \d\d:\d\d"))

    tap(page, *"44", "OK")
    expect(result).to_contain_text("Ejected. No clock.")
    tap(page, *"101", "OK")
    expect(result).to_contain_text(re.compile("Wrong CCP. No clock.*Send him to Axis CCP"))
    check_screen(page)
    tap(page, "Wrong side on roster")
    expect(result).to_contain_text(re.compile("Jürgen Weiß Allied.*Back in at"))
    tap(page, *"90", "OK")
    expect(result).to_contain_text("Knocked out, or here for ammunition?")
    tap(page, "Ammo run")
    expect(result).to_contain_text("No dead time")
    tap(page, *"45", "OK", "Ammo run")
    expect(result).to_contain_text("Ammunition run")

    tap(page, "No tag")
    page.get_by_label("Name or nickname").fill("<b>Ginger</b>")
    check_screen(page)
    tap(page, "Start the clock as “<b>Ginger</b>”")
    expect(result).to_contain_text(re.compile("<b>Ginger</b>.*Back in at"))
    tap(page, "Back to the board")
    names = page.locator(".board-name")
    ready, waiting = ["42 Private 42", "43 Private 43"], ["7 Tom Hale", "8 René Moreau", "41 Private 41"]
    expect(names).to_have_text([*ready, *waiting, "101 Jürgen Weiß", "<b>Ginger</b>"])
    expect(page.get_by_text("Canteen and <helmet>")).to_be_visible()
    check_screen(page)
    tap(page, "Send all out")
    expect(names).to_have_count(5)
    bar, unsent = (page.locator(part).bounding_box() for part in (".undo-bar", ".band-sync strong"))
    assert bar["x"] + bar["width"] <= unsent["x"]

    # A capture that syncs late never changes a spoken time in silence.
    weekend.record(action("captured", tags["René Moreau"], minutes_ago(25)))
    expect(page.locator(".notice-warning")).to_contain_text(re.compile(r"Was a prisoner.*René Moreau: told \d\d:\d\d"))
    check_screen(page)
    tap(page, "Release now", "Large display")
    expect(page.locator(".display-numbers > *")).to_have_text(["7", "41", "101", "<b>Ginger</b>"])
    check_screen(page)

    tap(page, "Log")
    page.get_by_role("button", name="Ginger").click()
    tap(page, "Timeline", "Link to his tag", "4", "6", "OK")
    expect(page.get_by_role("heading", level=1)).to_have_text("46 Private 46")
    wait_until_sent(page)
    at_ccp = [name for name, status in statuses(weekend).items() if status == "at_ccp"]
    assert sorted(at_ccp) == ["Jürgen Weiß", "Private 41", "Private 46", "Tom Hale"]
    arrived = {one["subject"]: one["at"] for one in weekend.actions() if one["kind"] == "arrived"}
    assert arrived[tags["Tom Hale"]] == arrived[tags["René Moreau"]]

    # The next scenario is offered when it is due, and is started and ended with the server gone.
    weekend.add_scenario("Sunday", minutes_ago(1), {"dead_minutes": 15})
    visit(page, "ccp")
    expect(page.get_by_role("banner")).to_contain_text(re.compile("The crossroads 30 min.*Sunday is due"))
    server.stop()
    tap(page, "Start it")
    expect(page.get_by_role("banner")).to_contain_text("Sunday 15 min")
    expect(page.get_by_text("Nobody is waiting.")).to_be_visible()
    tap(page, "7", "OK", "Back to the board")
    expect(names).to_have_text(["7 Tom Hale"])
    tap(page, "Close the day")
    expect(page.get_by_role("dialog")).to_contain_text("This ends Sunday at every CCP")
    tap(page, "End play")
    expect(names).to_have_count(0)
    expect(page.get_by_role("banner")).to_contain_text("Sunday ended at")
    tap(page, "Clocks")
    expect(page.get_by_role("complementary", name="Last record")).to_be_hidden()
    tap(page, "Prisoner", "No tag")
    expect(page.get_by_role("dialog")).to_contain_text("Play has ended")


_HIDE_AND_COUNT_LOCKS = """
window.locks = 0;
navigator.wakeLock.request = async () => (window.locks++, {release: async () => window.locks--});
window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
};
"""


def test_a_number_that_begins_another_is_its_digits_and_one_tap(server, new_phone):
    more = "".join(f"{number},Private {number},allied,29th ID,soldier\n" for number in ("13", "130", "B-4", "A12"))
    weekend = Weekend(server.organiser(), ROSTER + more)
    page = joined(new_phone(fake_clock=True), weekend, "marshal", "allied")
    tap(page, *"13")
    expect(page.get_by_role("group", name="Number on the tag")).to_contain_text("13 Private 13")
    check_screen(page)
    tap(page, "OK")
    expect(last_scan(page)).to_contain_text(re.compile(r"13 Private 13\b.*Back in at"))

    # A raindrop's digit is forgotten before the next man comes.
    tap(page, "9")
    page.clock.run_for(16_000)
    tap(page, *"135", "Erase", "0", "OK")
    expect(last_scan(page)).to_contain_text(re.compile("130 Private 130.*Back in at"))

    page.set_viewport_size({"width": 740, "height": 360})
    tap(page, "7", "OK")
    expect(last_scan(page)).to_contain_text("7 Tom Hale")
    time, keys = (page.locator(part).bounding_box() for part in (".outcome-time", ".ccp-keys"))
    assert 50 < time["y"] < keys["y"] - time["height"]

    tap(page, "Group")
    page.keyboard.type("b-45")
    for key in ("Backspace", "Enter"):
        page.keyboard.press(key)
    expect(last_scan(page)).to_contain_text(re.compile("B-4 Private B-4.*Back in at"))
    expect(page.get_by_role("button", name="Group of")).to_be_visible()
    tap(page, "8")
    page.keyboard.press("Enter")
    expect(last_scan(page)).to_contain_text("8 René Moreau")

    tap(page, "No tag")
    page.get_by_label("Name or nickname").fill("a12")
    page.keyboard.press("Enter")
    expect(last_scan(page)).to_contain_text(re.compile("A12 Private A12.*Back in at"))

    tap(page, "5")
    control(page, "Erase").dblclick()
    expect(control(page, "No tag")).to_be_visible()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_tag_that_scans_after_all_takes_its_half_typed_number_away(weekend, new_phone):
    phone = new_phone()
    phone.context.add_init_script(_HIDE_AND_COUNT_LOCKS)
    page = joined(phone, weekend, "marshal", "allied")
    for digit, name, left in (("7", "Tom Hale", []), ("1", "René Moreau", ["1"])):
        page.evaluate("hide", True)
        page.wait_for_function("() => locks === 0")
        phone.show(weekend.tags[name])
        tap(page, digit)
        page.evaluate("hide", False)
        expect(last_scan(page)).to_contain_text(name)
        assert page.locator(".ccp-typed strong").all_inner_texts() == left


def test_the_board_holds_still_under_a_finger_and_keeps_the_screen_awake(server, new_phone):
    weekend = Weekend(server.organiser(), ROSTER, {"dead_minutes": 30}, minutes_ago(180))
    hale, moreau = weekend.tags["Tom Hale"], weekend.tags["René Moreau"]
    weekend.record(action("arrived", hale, minutes_ago(5), ccp="allied"))
    phone = new_phone()
    phone.context.add_init_script(_HIDE_AND_COUNT_LOCKS)
    page = joined(phone, weekend, "marshal", "allied")
    names, row = page.locator(".board-name"), page.get_by_role("button", name="7 Tom Hale")
    row.hover()
    place = row.bounding_box()
    page.mouse.down()
    weekend.record(
        action("arrived", moreau, minutes_ago(40), ccp="allied"),
        action("paused", None, minutes_ago(1)),
        action("scenario_amended", settings={"dead_minutes": 20}),
    )
    expect(page.get_by_role("banner")).to_contain_text("20 min dead time")
    expect(names).to_have_text(["7 Tom Hale"])
    assert row.bounding_box() == place
    page.mouse.up()
    expect(last_scan(page)).to_contain_text("7 Tom Hale")
    tap(page, "Back to the board")
    expect(names).to_have_text(["8 René Moreau", "7 Tom Hale"])
    expect(page.get_by_role("banner")).to_contain_text("Paused since")
    expect(page.get_by_text("They wait here until play resumes.")).to_be_visible()

    for hidden, locks in ((True, 0), (False, 1)):
        page.evaluate("hide", hidden)
        page.wait_for_function("(wanted) => locks === wanted", arg=locks)
    tap(page, "Log")
    page.wait_for_function("() => locks === 0")


def test_a_marshal_is_told_that_a_man_he_sent_out_had_been_ejected(server, new_phone):
    weekend = Weekend(server.organiser(), ROSTER, {"dead_minutes": 30}, minutes_ago(180))
    hale = weekend.tags["Tom Hale"]
    weekend.record(action("arrived", hale, minutes_ago(40), ccp="allied"))
    page = joined(new_phone(), weekend, "marshal", "allied")
    tap(page, "Send all out")
    expect(page.locator(".board-name")).to_have_count(0)
    weekend.api.post(f"{weekend.path}/actions", {"actions": [action("ejected", hale, minutes_ago(9), scope="event")]})
    expect(page.locator(".notice-warning")).to_contain_text(re.compile("Tom Hale.*ejected", re.I))
    check_screen(page)


def test_the_large_display_puts_numbers_in_order(server, new_phone):
    weekend = Weekend(server.organiser(), None, {"dead_minutes": 30}, minutes_ago(90))
    arrivals = {"#120": 60, "#9": 50, "#31": 40}
    weekend.record(*(action("arrived", man, minutes_ago(ago), ccp="allied") for man, ago in arrivals.items()))
    page = joined(new_phone(), weekend, "marshal", "allied")
    tap(page, "Large display")
    expect(page.locator(".display-ready")).to_have_text("9 31 120")
