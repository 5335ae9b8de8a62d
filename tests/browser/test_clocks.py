"""A referee's clocks, conflicts and amendments."""

import re

from playwright.sync_api import expect

from tests.browser.field_app import heard, joined, minutes_ago, statuses, tap, visit, wait_until_sent, watch_time
from tests.browser.legibility import check_screen
from tests.service import Weekend, action


def clock(page, name):
    return page.get_by_role("article", name=name)


def test_a_referee_times_prisoners_and_medics_settles_a_conflict_and_amends_the_scenario(server, new_phone):
    weekend = Weekend(server.organiser(), settings={"dead_minutes": 30}, starts_at=minutes_ago(120))
    tags = weekend.tags
    weekend.record(
        action("captured", tags["Jürgen Weiß"], minutes_ago(16)),
        action("arrived", tags["René Moreau"], minutes_ago(10), ccp="allied"),
        action("arrived", tags["Sam Miller"], minutes_ago(5), ccp="allied"),
    )
    phone = new_phone(fake_clock=True)
    page = joined(phone, weekend, "referee")
    expect(page.get_by_role("banner")).to_contain_text("news just now")
    phone.wait_until_cached()
    server.stop()

    # A prisoner with no tag is three taps from the opening screen.
    tap(page, "Clocks", "Prisoner", "No tag")
    expect(clock(page, "Prisoner 1")).to_contain_text(re.compile(r"1[45]:\d\d"))
    expect(heard(page)).to_have_text("Prisoner 1 is held, for 15 min at most.")
    expect(clock(page, "101 Jürgen Weiß")).to_contain_text(re.compile(r"Release now \+\d"))
    expect(page.get_by_role("heading", level=2)).to_have_text(["Prisoners (1)", "Prisoners on other phones (1)"])

    tap(page, "Treatment")
    check_screen(page)
    tap(page, "7", "OK", "3", "1", "OK")
    refusal = page.get_by_role("dialog")
    expect(refusal).to_contain_text(re.compile("Lise Marchand is not a medic.*Fetch a medic.*Special Units 1.0"))
    check_screen(page)
    tap(refusal, "OK")
    tap(page, "1", "2", "OK")
    expect(clock(page, "7 Tom Hale")).to_contain_text("medic 12 Zoë O'Brien")
    check_screen(page)

    # Another phone's old record is a question, not a refusal.
    tap(page, "Prisoner", "8", "OK")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Is he back in play.*Waiting at the CCP at"))
    tap(page, "Yes, he is back in play")
    expect(clock(page, "8 René Moreau")).to_be_visible()
    tap(page, "Undo")
    expect(clock(page, "8 René Moreau")).to_be_hidden()

    page.reload()
    began = watch_time(minutes_ago(20))
    tap(page, "Pause play", "It paused earlier")
    page.get_by_label("Or the time").fill(began)
    tap(page, "Use this time")
    expect(page.get_by_role("banner")).to_contain_text(f"Paused since {began}. Dead time keeps running.")
    expect(clock(page, "7 Tom Hale")).to_contain_text("Paused")
    expect(clock(page, "Prisoner 1")).not_to_contain_text("Paused")
    page.reload()
    tap(page, "Resume play", "Resume now")
    tap(clock(page, "7 Tom Hale"), "Finish")
    expect(refusal).to_contain_text("has not had the medic's full time")
    refusal.get_by_text("Override as referee").click()
    page.get_by_label("Reason").fill("His watch says five minutes")
    tap(page, "Override and record")
    expect(page.get_by_text(re.compile(r"Back in play at \d\d:\d\d"))).to_be_visible()
    tap(clock(page, "101 Jürgen Weiß"), "Release")
    expect(clock(page, "101 Jürgen Weiß")).to_be_hidden()

    tap(page, "Log")
    check_screen(page)
    tap(page, "Conflicts to settle 1")
    expect(page.get_by_role("article")).to_contain_text(re.compile("Sam Miller came to an enemy CCP.*organiser's desk"))
    check_screen(page)
    tap(page, "Make it count")
    expect(page.get_by_text("No records disagree")).to_be_visible()

    visit(page, "scenarios")
    tap(page, "Amend")
    dead_time = page.get_by_role("textbox", name="Dead time (min)", exact=True)
    dead_time.fill("-5")
    expect(page.get_by_role("button", name="Record the amendment")).to_be_disabled()
    check_screen(page)
    dead_time.fill("20")
    tap(page, "Record the amendment")
    expect(page.get_by_role("banner")).to_contain_text("20 min dead time")
    expect(page.get_by_text("Version 2")).to_be_visible()
    tap(page, "Amend")
    page.get_by_label("Reason, or a new rule in words").fill("North field is now out of bounds")
    tap(page, "Record the amendment")
    expect(page.get_by_text(re.compile(r"Amended \d\d:\d\d: North field is now out of bounds"))).to_be_visible()
    check_screen(page)

    server.start()
    page.reload()
    wait_until_sent(page)
    assert statuses(weekend) == {
        "Tom Hale": "in_play",
        "René Moreau": "at_ccp",
        "Zoë O'Brien": "in_play",
        "Lise Marchand": "in_play",
        "Jürgen Weiß": "returning",
        "Sam Miller": "at_ccp",
    }
    assert weekend.state()["conflicts"] == []
    assert [one["settings"] for one in weekend.actions()[-2:]] == [{"dead_minutes": 20}, {}]

    # The hold runs out while he is on another screen.
    page.reload()
    expect(page.get_by_text("Version 3")).to_be_visible()
    server.stop()
    page.clock.fast_forward("15:00")
    expect(heard(page)).to_have_text("Prisoner 1: release now.")
