"""The organiser's desk during and after the battle."""

import io

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.browser.events import arrived, minutes_ago
from tests.browser.pages.desk import Desk
from tests.browser.pages.view import says
from tests.browser.phones import LAPTOP, PHONE
from tests.service import ROSTER, Weekend, action
from tests.web.reports.test_report import ASSAULT

LONG_NAME = "Maximilian Featherstonehaugh-Cholmondeleywitzenhausenbergerdorff"
AWKWARD_ROSTER = f"{ROSTER}103,{LONG_NAME},axis,3./916,soldier\n104,=1+1,axis,3./916,soldier\n"
MINES = {"width_yd": 4, "depth_yd": 20, "mines": 8}


@pytest.fixture
def weekend(api):
    weekend = Weekend(api, AWKWARD_ROSTER, {"dead_minutes": 20}, starts_at=minutes_ago(60))
    verdict = api.post("/rulings/tmhs/close-assault", ASSAULT)
    weekend.record(
        action("ruled", None, minutes_ago(50), ruling="close-assault", situation=ASSAULT, verdict=verdict),
        arrived("#7", 45),
        action("mines_laid", None, minutes_ago(40), name="Towpath", side="axis", layer="Lang", **MINES),
        action("arrived", "#103", minutes_ago(9), ccp="axis"),
        action("captured", "#8", minutes_ago(3)),
    )
    return weekend


def test_the_organiser_uploads_a_roster_reads_the_briefing_and_prints_the_paper_fallback(server, api, new_phone):
    weekend = Weekend(api, None, {"dead_minutes": 20}, starts_at=minutes_ago(60))
    desk = Desk(new_phone(), server.url).sign_in_to(weekend)
    desk.preview_list({"name": "a.csv", "mimeType": "text/csv", "buffer": AWKWARD_ROSTER.encode()})
    desk.press("Import")
    says(desk.turn_to("Briefing"), "Dead time: 20 minutes.")
    desk.press("I have read it out")
    desk.record_approval("Maj. Ashby")
    desk.press("Paper fallback")
    sheet, card = desk.printed_text()
    assert ("Dead time is 20 minutes" in sheet, "Close assault card" in card) == (True, True)


def test_the_organiser_watches_the_live_board_calls_the_roll_and_reads_the_report(server, weekend, new_phone):
    desk = Desk(new_phone(fake_clock=True), server.url).sign_in_to(weekend)
    desk.turn_to("Live board")
    axis = desk.ccp_panel("Axis CCP")
    says(axis, "1 waiting")
    weekend.record(action("arrived", "#101", minutes_ago(1), ccp="axis"))
    desk.page.clock.fast_forward(15_000)
    says(axis, "2 waiting")
    server.stop()
    desk.page.clock.fast_forward(15_000)
    desk.shows("cannot be refreshed")
    says(axis, "2 waiting")
    server.start()

    desk.turn_to("Roll call")
    desk.press("Sign out those ticked in Maquis")
    says(desk.alert, "Nobody was ticked")
    desk.tick("Tom Hale")
    desk.press("Sign out those ticked in 2/506")
    says(desk.main, "3 people not signed out")

    desk.turn_to("Report")
    expect(desk.image("Casualties so far. Allied: 1 in all. Axis: 2 in all.")).to_be_visible()
    assert "Attack wins, 54 to 18" in " ".join(desk.printed_text())
    name = openpyxl.load_workbook(io.BytesIO(desk.download("Roster as xlsx").read_bytes())).active["B9"]
    assert (name.value, name.data_type) == ("=1+1", "s")
    desk.fill("Timeline", "7")
    desk.page.set_viewport_size(LAPTOP["viewport"])
    desk.is_legible()
    desk.page.set_viewport_size(PHONE["viewport"])
    desk.press("Find")
    says(desk.main, "Dead time served")
