"""The marshal's day at the casualty collection point."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

from tests.browser.field_app import heard, joined, minutes_ago, statuses, tap, visit, wait_until_sent, watch_time
from tests.browser.phones import check_screen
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
    expect(last_scan(page)).to_contain_text(f"Already in. Back in at {told}")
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
    tap(page, "Type a number", "7")
    expect(result).to_contain_text(re.compile("7 Tom Hale.*Back in at"))
    tap(page, "Group", "8")
    expect(result).to_contain_text("8 René Moreau")
    tap(page, "Came earlier")
    check_screen(page)
    page.get_by_role("button", name=re.compile(r" 10 min earlier")).click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    tap(page, "Group of 2", "7")
    expect(result).to_contain_text(re.compile(r"7 Tom Hale.*Already in.*(19|20) min left"))

    tap(page, "4", "1")
    expect(result).to_contain_text("Hit again, or still here?")
    tap(page, "4", "3")
    expect(result).to_contain_text("Prisoner or casualty?")
    check_screen(page)
    tap(page, "Prisoner", "To answer: 41 Private 41", "New casualty")
    expect(result).to_contain_text(re.compile("41 Private 41.*Back in at"))
    tap(page, "Was a prisoner")
    expect(result).to_contain_text("Back in now")
    tap(page, "Undo")
    expect(result).to_contain_text("Undone")

    tap(page, "4", "4")
    expect(result).to_contain_text("Ejected. No clock.")
    tap(page, "1", "0", "1")
    expect(result).to_contain_text(re.compile("Wrong CCP. No clock.*Send him to Axis CCP"))
    check_screen(page)
    tap(page, "Wrong side on roster")
    expect(result).to_contain_text(re.compile("Jürgen Weiß Allied.*Back in at"))
    tap(page, "9", "0")
    expect(result).to_contain_text("Knocked out, or here for ammunition?")
    tap(page, "Ammo run")
    expect(result).to_contain_text("No dead time")
    tap(page, "4", "5", "Ammo run")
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
    tap(page, "7", "Back to the board")
    expect(names).to_have_text(["7 Tom Hale"])
    tap(page, "Close the day")
    expect(names).to_have_count(0)
    expect(page.get_by_role("banner")).to_contain_text("Sunday ended at")
