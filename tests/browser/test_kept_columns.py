"""Checks at the gate, emergency contacts, and the paper that carries them."""

import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.events import add_spares
from tests.browser.pages.desk import Desk
from tests.browser.pages.gate import Emergency, Gate
from tests.browser.pages.view import read_code, says
from tests.service import action
from tests.support.kept_columns import weekend_with_columns

_OVERFLOWS = (
    "(tag) => [...tag.querySelectorAll('p')].at(-1).getBoundingClientRect().bottom > tag.getBoundingClientRect().bottom"
)


@pytest.fixture
def weekend(api):
    return weekend_with_columns(api)


def test_the_gate_is_told_offline_what_a_man_owes_and_marks_it_as_met(server, weekend, join):
    [spare] = add_spares(weekend, 1)
    gate = join(Gate, weekend, "gate")
    gate.lose_signal(server)
    keypad_top = gate.keypad_top()
    gate.enter("7")
    gate.answers("Tom Hale", "Checked in", "Owes nothing")
    assert gate.keypad_top() == keypad_top

    gate.enter("8")
    says(gate.dialog, "René Moreau", "Balance due", "Not met: owes Zlotys", "Waiver", "Brings Marmalade")
    gate.is_legible()
    gate.tap("Now met: Waiver", "Undo: Waiver", "Now met: Balance due")
    gate.tap("Leave it owing")
    gate.answers("Checked in", "Owes: Waiver.")
    gate.is_legible()

    gate.enter("101")
    gate.tap("Now met: Waiver")
    gate.answers("Jürgen Weiß", "Owes nothing")
    gate.tap("Undo")
    gate.answers("Owes: Waiver.")

    gate.check_in_walk_on(spare["number"], "Pat Walker", "Axis")
    gate.tap("Now met: Waiver", "Now met: Balance due")
    gate.answers("Pat Walker", "Owes nothing")
    gate.regain_signal(server)
    desk = Desk(gate.phone, server.url).sign_in_to(weekend)
    desk.turn_to("Roster")
    desk.press("Who still owes what")
    says(desk.main, "Balance due: 0 not met. Waiver: 2 not met.", "Marked as met", "Pat Walker")
    desk.turn_to("Roll call")
    desk.turn_to("Roster")
    desk.press("René Moreau")


def test_a_referee_who_notes_an_injury_can_ring_the_mans_contact(server, weekend, join):
    emergency = join(Emergency, weekend, "referee")
    emergency.lose_signal(server)
    emergency.open().take_off_the_field("8")
    says(emergency.region("Emergency contact"), "René Moreau", "<b>Jo</b> Kinsman")
    emergency.describe("Twisted his ankle")
    emergency.tap("Save the note")
    says(emergency.undo_bar, "Noted.")
    expect(emergency.link("Ring +44")).to_have_attribute("href", "tel:+442079460000")
    emergency.is_legible()

    emergency.tap("Undo")
    expect(emergency.field("What happened")).to_have_value("Twisted his ankle")
    emergency.shows("8 René Moreau leaves the field.")


@pytest.mark.parametrize("kept", [{}, {"Emergency contact": "contact"}], ids=["plain", "with contacts"])
def test_the_roll_call_for_300_men_prints_whole_on_four_pages(server, api, new_phone, kept):
    names = cycle(["Tom Hale", "Christopher Featherstonehaugh", "Hans-Jürgen Weißmüller", "Margaret O'Brien"])
    rows = [
        f"{number},{name},allied,Company {number % 30} of the 29th Infantry,{name} (partner) 07700 900{number}"
        for number, name in zip(range(100, 400), names, strict=False)
    ]
    weekend = weekend_with_columns(api, "\n".join(["Number,Name,Side,Unit,Emergency contact", *rows]), kept)
    # Each phone that has not reported is on the roll call too.
    *_, marshal = (api.with_token(weekend.join("marshal", "allied")["token"]) for _ in range(12))
    arrivals = [action("arrived", f"#{number}", ccp="allied") for number in range(100, 390)]
    marshal.post(f"/scenarios/{weekend.scenario}/actions", {"actions": arrivals})
    desk = Desk(new_phone(), server.url, check_pages=False).sign_in_to(weekend)
    desk.turn_to("Roll call")
    for paper in ("A4", "Letter"):
        sheets = desk.print(format=paper)
        text = " ".join(" ".join(sheet.get_textpage().get_text_bounded() for sheet in sheets).split())
        assert len(sheets) <= 4, paper
        assert len(set(re.findall(r"\b\d{3}(?= (?:Tom|Christopher|Hans|Margaret))", text))) == 300
        assert (text.count("Arrived at"), len(set(re.findall(r"900\d{3}", text)))) == (290, 300 * len(kept))


def test_a_tag_with_long_words_holds_them_and_still_scans(server, weekend, new_phone):
    long = {"name": "Maximilian Featherstonehaugh-Cholmondeley " * 2, "unit": "Panzergrenadier-Regiment 916 " * 3}
    weekend.api.call("PATCH", f"{weekend.path}/members/{weekend.tags['Tom Hale']}", long)
    weekend.api.call("PATCH", weekend.path, {"emergency": {"telephone": "Major Ashby on +44 20 7946 0000"}})
    desk = Desk(new_phone(), server.url).sign_in_to(weekend)
    desk.open(f"{weekend.path}/tags/sheets?with_name=yes&with_unit=yes&with_telephone=yes")
    desk.page.emulate_media(media="print")
    assert not any(tag.evaluate(_OVERFLOWS) for tag in desk.tags.all())
    assert {read_code(tag) for tag in desk.tags.all()} == set(weekend.tags.values())
