from io import BytesIO

import pypdfium2
import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.legibility import check_screen
from tests.browser.phones import LAPTOP
from tests.service import Weekend
from tests.unit.roster.importing import SAMPLES

POINTS = {"a4": (595, 842), "letter": (612, 792)}


def press(page, name):
    """Works a link or a button by keyboard, and checks the page that it leads to."""
    main = page.get_by_role("main")
    with page.expect_navigation():
        main.get_by_role("button", name=name).or_(main.get_by_role("link", name=name)).first.press("Enter")
    check_screen(page)


def turn_to(page, section):
    with page.expect_navigation():
        page.get_by_role("navigation", name="This event").get_by_role("link", name=section).press("Enter")
    check_screen(page)


def test_a_newcomer_gets_from_a_spreadsheet_to_tags_and_a_join_code(server, new_phone):
    api, page = server.organiser(), new_phone(timezone_id="Europe/London").page
    page.goto(f"{server.url}/desk")
    check_screen(page)
    page.get_by_label("token or code").fill(api.token)
    press(page, "Sign in")
    page.get_by_label("Name").fill("Spring Tactical")
    expect(page.get_by_label("Time zone")).to_have_value("Europe/London")
    press(page, "Create the event")

    press(page, "Add a list")
    page.get_by_label("Spreadsheet").set_input_files(SAMPLES / "workbook.xlsx")
    press(page, "Preview")
    page.get_by_text("Correct this").press("Enter")
    check_screen(page)
    press(page, "Import")
    expect(page.get_by_role("status")).to_contain_text("7 rows went in")
    press(page, "Zoë O'Brien")
    press(page, "Save")

    press(page, "Next: print the tags")
    press(page, "Make spares")
    press(page, "Open the tags to print")
    expect(page.get_by_role("heading")).to_have_text("23 tags on A4")
    press(page, "Hand-out list")

    turn_to(page, "Scenarios")
    page.get_by_label("Name").fill("Sunday morning")
    expect(page.get_by_label("Starts")).to_have_attribute("type", "datetime-local")
    page.get_by_label("Starts").fill("2099-06-07T10:00")
    press(page, "Create the scenario")
    press(page, "Change the rules")
    expect(page.get_by_label("Dead time (min)")).to_have_value("15")
    press(page, "Save")
    press(page, "Penetration chart")
    turn_to(page, "Details")

    turn_to(page, "Staff")
    press(page, "Make codes")
    page.locator("summary", has_text="Marshal, Allied CCP").press("Enter")
    expect(page.get_by_role("img")).to_have_count(1)
    picture = page.get_by_role("img", name="Marshal, Allied CCP").screenshot()
    [link] = zxingcpp.read_barcodes(Image.open(BytesIO(picture)))
    assert link.text.startswith(f"{server.url}/#/join/")
    api.post("/join", {"code": link.text.rpartition("/")[2], "name": "Ida's phone"})
    page.set_viewport_size(LAPTOP["viewport"])
    turn_to(page, "Staff")
    expect(page.get_by_role("listitem").filter(has_text="Ida's phone")).to_contain_text("Marshal, Allied CCP")
    page.goto(f"{server.url}/desk/nowhere")
    expect(page.get_by_role("heading")).to_have_text("Nothing here")


def test_every_printed_tag_decodes_on_both_papers_and_shows_no_name(server, new_phone):
    men = "".join(f"{n:03},Kowalski {n},allied\n" for n in range(1, 30))
    weekend = Weekend(server.organiser(), f"number,name,side\n{men}ABCD-1234567,Kowalski,axis")
    weekend.api.post(f"{weekend.path}/spares", {"count": 5})
    roster = weekend.api.get(f"{weekend.path}/roster")
    members = roster["participants"] + roster["spares"]
    page = new_phone().page
    page.goto(f"{server.url}/desk/sign-in?code={weekend.api.token}")
    page.get_by_role("button", name="Sign in").click()
    for paper, size in POINTS.items():
        page.goto(f"{server.url}/desk{weekend.path}/tags/sheets?paper={paper}")
        sheets = pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True))
        assert [sheet.get_size() for sheet in sheets] == [pytest.approx(size, abs=1)] * 3
        codes = [code for sheet in sheets for code in zxingcpp.read_barcodes(sheet.render(scale=2).to_pil())]
        assert sorted(code.text for code in codes) == sorted(member["tag"] for member in members)
        assert {code.ec_level for code in codes} == {"H"}
        printed = " ".join(sheet.get_textpage().get_text_bounded() for sheet in sheets)
        assert {member["number"] for member in members} <= set(printed.split())
        assert "Kowalski" not in printed


def test_the_night_colours_last_from_page_to_page_but_paper_prints_black_on_white(server, new_phone):
    page = new_phone().page
    page.goto(f"{server.url}/desk")
    page.get_by_role("button", name="Night").press("Enter")
    page.goto(f"{server.url}/desk/nowhere")
    expect(page.locator("html")).to_have_css("background-color", "rgb(0, 0, 0)")
    check_screen(page)
    page.emulate_media(media="print")
    expect(page.locator("html")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.get_by_role("heading")).to_have_css("color", "rgb(0, 0, 0)")


def test_a_second_click_neither_sends_a_form_again_nor_works_what_has_come_under_it(weekend, server, new_phone):
    page = new_phone().page
    page.goto(f"{server.url}/desk/sign-in?code={weekend.api.token}")
    press(page, "Sign in")
    page.clock.set_fixed_time("2026-06-06T10:00:00")
    page.goto(f"{server.url}/desk{weekend.path}/tags")
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    make = page.get_by_role("button", name="Make spares")
    with page.expect_navigation():
        make.click()
    # The new page's message has moved the button. Put it back under the pointer.
    page.goto(page.url)
    make.click()
    assert (make.evaluate("button => button.form.ariaBusy"), len(sent)) == (None, 1)

    page.clock.set_fixed_time("2026-06-06T10:00:01")
    # An empty answer leaves the page standing, as a slow link does.
    page.route("**/tags", lambda route: route.fulfill(status=204))
    with page.expect_response("**/tags"):
        make.click()
    make.press("Enter")
    page.unroute("**/tags")
    page.reload()
    expect(page.get_by_text("You have 16.")).to_be_visible()
    assert len(sent) == 2
