"""Two quick taps at one spot do one thing."""

from collections import Counter
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.events import arrived, minutes_ago
from tests.browser.pages.ccp import Ccp
from tests.browser.pages.gate import Gate
from tests.browser.pages.rulings import Assault
from tests.browser.pages.units import Minefields
from tests.service import Weekend, action


@pytest.mark.parametrize(("pointer", "gap_ms"), [("touch", 50), ("mouse", 180)])
def test_a_double_tap_records_one_thing_and_types_two_digits(api, join, pointer, gap_ms):
    weekend = Weekend(api, settings={"tape_yd": 100}, starts_at=minutes_ago(180))
    weekend.record(arrived(weekend.tags["Tom Hale"], 40))
    ccp = join(Ccp, weekend, "referee")
    double_tap = partial(ccp.double_tap, pointer=pointer, gap_ms=gap_ms)

    ccp.tap("CCP", "Allied CCP")
    double_tap(ccp.control("1"))
    expect(ccp.typed_number).to_have_text("11")
    ccp.tap("Erase", "0", "1", "OK")
    double_tap(ccp.control("Wrong side on roster"))
    ccp.answers("Jürgen Weiß", "Back in at")
    ccp.enter("7")
    double_tap(ccp.control("New casualty"))
    ccp.answers("Tom Hale", "Back in at")
    ccp.enter("8")
    double_tap(ccp.control("Ammo run"))
    ccp.answers("Ammunition run")

    gate = ccp.go_to(Gate, "unit")
    double_tap(gate.control("Move Maquis to Axis"))
    gate.offers("Move Maquis to Allied")

    mines = gate.go_to(Minefields)
    mines.tap("Tape a field", "Axis")
    mines.mark_laid_before_play()
    mines.tap("Lay it")
    mines.start_lane()
    mines.offers("Hit: Prober 1")
    double_tap(mines.button("Hit: ").first)
    expect(mines.button("Hit: ")).to_have_count(1)

    assault = mines.tap_to(Assault, "Rulings")
    assault.count_the_drawn_assault()
    assault.tap("Working", "Override", "Defence holds")
    assault.give_reason("They ran")
    double_tap(assault.control("Record the override"))
    assault.rules("They ran")

    assault.wait_until_sent()
    kinds = Counter(one["kind"] for one in weekend.actions())
    assert [kinds[kind] for kind in ("side_changed", "ammo_run", "hit", "ruled")] == [2, 1, 1, 1]
    assert "prisoner" not in [one.get("as") for one in weekend.actions()]


def test_a_control_that_comes_under_a_finger_already_down_does_not_act(weekend, join):
    gate = join(Gate, weekend, "gate").open("unit")
    gate.control("Move Maquis to Axis").hover()
    gate.page.mouse.down()
    weekend.record(action("side_changed", weekend.tags["Lise Marchand"], side="axis"))
    gate.sync()
    gate.offers("Move Maquis to Allied")
    gate.page.mouse.up()
    gate.tap("Move 3./916 to Allied")
    gate.offers("Move 3./916 to Axis")
    gate.offers("Move Maquis to Allied")
