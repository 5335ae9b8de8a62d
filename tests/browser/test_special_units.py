from playwright.sync_api import expect

from tests.browser.field_app import heard, joined, tap, visit, wait_until_sent
from tests.browser.legibility import check_screen


def pick(page, button, number):
    tap(page, button)
    tap(page.get_by_role("dialog"), *number, "OK")


def refused(page, words):
    expect(page.get_by_role("dialog")).to_contain_text(words)
    tap(page.get_by_role("dialog"), "OK")


def wreck_a_half_track(page):
    visit(page, "vehicles")
    tap(page, "Scan or add a vehicle", "No tag", "Half-track", "Axis")
    check_screen(page)
    tap(page, "Add", "Captured by Allied")
    expect(page.get_by_role("dialog")).not_to_contain_text("Override")
    refused(page, "has not agreed to its capture")
    tap(page, "Knocked out", "Stays as a wreck", "Retrieved")
    refused(page, "has not served its time")
    pick(page, "Name a man aboard", "101")
    expect(page.get_by_role("main")).to_contain_text("Walking in: 101 Jürgen Weiß")
    check_screen(page)


def empty_a_gun(page):
    visit(page, "units/guns")
    tap(page, "Add a gun", "Heavy weapon", "Rounds −1", "Rounds −1", "Rounds −1")
    tap(page, "Add", "Fire a round")
    expect(page.get_by_role("region", name="Gun 1: Out of ammunition")).to_be_visible()
    tap(page, "Resupplied at CCP")
    expect(page.get_by_role("region", name="Gun 1: Ready")).to_contain_text("1 of 1 rounds")
    tap(page, "Add a gun", "Add", "Open fire")
    expect(heard(page)).to_contain_text("Gun 2 is firing")
    check_screen(page)


def test_a_referee_keeps_vehicles_guns_drops_bridges_and_ejections(weekend, new_phone):
    page = joined(new_phone(), weekend, "referee")
    wreck_a_half_track(page)
    empty_a_gun(page)

    visit(page, "units/drops")
    pick(page, "By tag", "7")
    refused(page, "not in an airborne unit")
    tap(page, "Glider", "Start a clock")
    expect(page.get_by_role("region", name="Glider 1")).to_contain_text("Standing still")

    visit(page, "units/casualties")
    pick(page, "Name the shooter", "7")
    expect(heard(page)).to_contain_text("No medic may treat him")

    visit(page, "units/structures")
    tap(page, "Record a demolition", "Wooden bridge", "Burning")
    tap(page, "Destroyed")
    expect(page.get_by_role("region", name="Wooden bridge 1: Destroyed")).to_be_visible()

    visit(page, "units/ccp")
    page.get_by_label("New place").first.fill("The mill")
    page.get_by_role("button", name="Move it").first.click()
    expect(heard(page)).to_contain_text("Tell the Allied commander")

    visit(page, "units/ejections")
    pick(page, "Eject someone", "8")
    tap(page, "Lied about what he carried")
    check_screen(page)
    tap(page, "Eject")
    expect(page.get_by_role("region", name="8 René Moreau")).to_contain_text("The rest of the day")

    visit(page, "units")
    expect(page.get_by_role("main")).to_contain_text("Strength and medics")
    check_screen(page)
    wait_until_sent(page)
    state = weekend.state()
    statuses = {subject["name"]: subject["status"] for subject in state["subjects"]}
    names = ("Half-track 1", "Jürgen Weiß", "Tom Hale", "René Moreau")
    assert [statuses[name] for name in names] == ["wreck", "walking", "walking", "removed"]
    assert (state["ccps"][0]["location"], state["conflicts"]) == ("The mill", [])
