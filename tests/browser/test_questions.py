"""What the app must question before it records."""

import re

from playwright.sync_api import expect

from tests.browser.field_app import control, heard, joined, statuses, tap, visit, wait_until_sent
from tests.browser.legibility import check_screen
from tests.service import action


def recorded(weekend, kind):
    return [one for one in weekend.actions() if one["kind"] == kind]


def test_a_real_incident_during_practice_reaches_the_server_and_a_practised_one_says_it_will_not(weekend, new_phone):
    page = joined(new_phone(), weekend, "medic")
    expect(page.get_by_role("navigation", name="Main").get_by_role("link").first).to_have_text("Clocks")
    visit(page, "practice")
    tap(page, "Start practising")
    expect(page.get_by_role("heading", level=1)).to_have_text("Clocks")
    tap(page, "SOS: real emergency")
    page.get_by_label("What happened").fill("Trying it out")
    tap(page, "Only practising: do not keep it")
    expect(heard(page)).to_contain_text("will not be kept")

    page.get_by_label("What happened").fill("Cut his hand")
    tap(page, "Take a man off the field", "8", "OK")
    check_screen(page)
    tap(page, "Real: stop practising and save the note")
    expect(page.get_by_role("alert")).to_contain_text("the note is in the real log")
    wait_until_sent(page)
    assert [one["note"] for one in recorded(weekend, "incident")] == ["Cut his hand"]
    assert statuses(weekend)["René Moreau"] == "off_field"


def test_a_name_typed_under_no_tag_finds_the_man_who_has_it(weekend, new_phone):
    page = joined(new_phone(), weekend, "marshal", "allied")
    result, name = page.get_by_role("region", name="Last scan"), page.get_by_label("Name or nickname")

    def enter(typed):
        tap(page, "No tag")
        name.fill(typed)
        name.press("Enter")

    enter("zoe obrien")
    expect(result).to_contain_text(re.compile("12 Zoë O'Brien.*Back in at"))
    enter("Ginger")
    expect(result).to_contain_text(re.compile("Ginger.*Back in at"))
    enter("ginger")
    expect(result).to_contain_text(re.compile("Ginger.*Already in"))
    enter("Mor")
    expect(name).to_have_accessible_description("Which man? Tap his name.")
    name.fill("Ginger")
    check_screen(page)
    tap(page, "Someone else: “Ginger 2”", "Back to the board")
    expect(page.locator(".board-name")).to_have_text(["12 Zoë O'Brien", "Ginger", "Ginger 2"])


def test_the_gate_questions_a_retired_tag_and_a_false_spare_and_starts_a_civilian_afresh(weekend, new_phone):
    numbers = [spare["number"] for spare in weekend.api.post(f"{weekend.path}/spares", {"count": 4})["spares"]]
    weekend.record(action("incident", weekend.tags["René Moreau"], note="Faint"))
    page = joined(new_phone(), weekend, "gate")
    expect(page.get_by_role("banner")).to_contain_text("news just now")
    card = page.get_by_role("region", name="Last scan")
    tap(page, "8", "OK")
    expect(heard(page)).to_have_text("8 René Moreau is checked in.")

    tap(page, "Replace tag", *"9033", "OK")
    expect(page.get_by_role("alert")).to_contain_text("9033 is not a spare tag")
    tap(page, *numbers[0], "OK")
    expect(card).to_contain_text(f"{numbers[0]} René Moreau")
    tap(page, "Sign out", "8", "OK")
    expect(page.get_by_role("alert")).to_contain_text(f"That tag was replaced. Its owner is now {numbers[0]} René")
    tap(page, "Cancel")
    expect(card).to_contain_text("Checked in")
    tap(page, "8", "OK", "He is this man")
    expect(card).to_contain_text("Signed out")

    tap(page, "Check in")
    for number, name, taps in zip(numbers[1:], ("Al", "Bo", "Cy"), (["Axis"], ["Civilian"], []), strict=True):
        tap(page, *number, "OK")
        page.get_by_label("Name").fill(name)
        if name == "Al":
            page.get_by_role("textbox", name="Unit").fill("1./914")
        tap(page, *taps, "Check in")
        expect(card).to_contain_text(name)
    wait_until_sent(page)
    squads = [(one.get("side"), one.get("unit")) for one in recorded(weekend, "walk_on")]
    assert squads == [("axis", "1./914"), (None, None), ("axis", "1./914")]


def test_a_medic_is_not_offered_a_link_that_would_move_an_ejection(weekend, new_phone):
    weekend.record(action("ejected", "~ROWDY", label="Rowdy", scope="day"), action("hit", "~GINGER", label="Ginger"))
    page = joined(new_phone(), weekend, "medic")
    tap(page, "Log")
    page.get_by_role("button", name="Ginger").click()
    tap(page, "Timeline")
    expect(control(page, "Link to his tag")).to_be_visible()
    tap(page, "Log")
    page.get_by_role("button", name="Rowdy").click()
    tap(page, "Timeline")
    expect(page.get_by_text("Ask a referee to link him to his tag.")).to_be_visible()
    expect(control(page, "Link to his tag")).to_have_count(0)
