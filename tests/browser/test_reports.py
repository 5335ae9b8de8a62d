import openpyxl
import pypdfium2
from playwright.sync_api import expect

from tests.browser.field_app import minutes_ago
from tests.browser.legibility import check_screen
from tests.browser.phones import LAPTOP, PHONE
from tests.browser.test_desk import press, turn_to
from tests.service import ROSTER, Weekend, action
from tests.web.reports.test_report import ASSAULT

LONG_NAME = "Maximilian Featherstonehaugh-Cholmondeleywitzenhausenbergerdorff"
MINES = {"width_yd": 4, "depth_yd": 20, "mines": 8}


def printed(page):
    return [sheet.get_textpage().get_text_bounded() for sheet in pypdfium2.PdfDocument(page.pdf(format="Letter"))]


def test_the_organiser_goes_from_an_upload_to_the_after_action_report(server, new_phone):
    weekend = Weekend(server.organiser(), None, {"dead_minutes": 20}, starts_at=minutes_ago(60))
    api, page = weekend.api, new_phone(fake_clock=True).page
    page.goto(f"{server.url}/desk/sign-in?code={api.token}&next=/desk{weekend.path}")
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("link", name="Add a list").click()
    roster = f"{ROSTER}103,{LONG_NAME},axis,3./916,soldier\n104,=1+1,axis,3./916,soldier\n"
    page.get_by_label("Spreadsheet").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": roster.encode()}
    )
    page.get_by_role("button", name="Preview").click()
    press(page, "Import")

    turn_to(page, "Briefing")
    expect(page.get_by_role("main")).to_contain_text("Dead time: 20 minutes.")
    press(page, "I have read it out")
    page.get_by_label("Operations Officer's name").fill("Maj. Ashby")
    press(page, "Record approval")
    press(page, "Paper fallback")
    sheet, card = printed(page)
    assert ("Dead time is 20 minutes" in sheet, "Close assault card" in card) == (True, True)

    verdict = api.post("/rulings/tmhs/close-assault", ASSAULT)
    weekend.record(
        action("ruled", None, minutes_ago(50), ruling="close-assault", situation=ASSAULT, verdict=verdict),
        action("arrived", "#7", minutes_ago(45), ccp="allied"),
        action("mines_laid", None, minutes_ago(40), name="Towpath", side="axis", layer="Lang", **MINES),
        action("arrived", "#103", minutes_ago(9), ccp="axis"),
        action("captured", "#8", minutes_ago(3)),
    )
    turn_to(page, "Live board")
    axis = page.locator("section", has_text="Axis CCP")
    expect(axis).to_contain_text("1 waiting")
    weekend.record(action("arrived", "#101", minutes_ago(1), ccp="axis"))
    page.clock.fast_forward(15_000)
    expect(axis).to_contain_text("2 waiting")
    page.context.set_offline(True)
    page.clock.fast_forward(15_000)
    expect(page.get_by_text("cannot be refreshed")).to_be_visible()
    expect(axis).to_contain_text("2 waiting")
    page.context.set_offline(False)

    turn_to(page, "Roll call")
    press(page, "Sign out those ticked in Maquis")
    expect(page.get_by_role("alert")).to_contain_text("Nobody was ticked")
    page.get_by_role("checkbox", name="Tom Hale").check()
    press(page, "Sign out those ticked in 2/506")
    expect(page.get_by_role("main")).to_contain_text("3 people not signed out")

    turn_to(page, "Report")
    expect(page.get_by_role("img", name="Casualties so far. Allied: 1 in all. Axis: 2 in all.")).to_be_visible()
    assert "Attack wins, 54 to 18" in " ".join(printed(page))
    with page.expect_download() as download:
        page.get_by_role("link", name="Roster as xlsx").click()
    with download.value.path().open("rb") as file:
        name = openpyxl.load_workbook(file).active["B9"]
    assert (name.value, name.data_type) == ("=1+1", "s")
    page.get_by_label("Timeline").fill("7")
    page.set_viewport_size(LAPTOP["viewport"])
    check_screen(page)
    page.set_viewport_size(PHONE["viewport"])
    press(page, "Find")
    expect(page.get_by_role("main")).to_contain_text("Dead time served")
