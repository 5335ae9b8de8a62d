"""A club's rules, written at the desk and carried to phones that have no server."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.pages.ccp import Ccp
from tests.browser.pages.desk import Desk
from tests.browser.pages.relay import SCAN_TIMEOUT_MS, Relay
from tests.browser.pages.view import says
from tests.support.house_rules import NAME, changed, with_ending


def test_the_briefing_changes_beside_the_form_as_the_organiser_types(server, weekend, new_phone):
    desk = Desk(new_phone(viewport={"width": 1280, "height": 900}), server.url, check_pages=False).sign_in_to(weekend)
    desk.open(f"{weekend.path}/house-rules/new?example=airsoft").is_legible()
    briefing = desk.page.get_by_role("complementary", name="The briefing")
    desk.field("Lives for each man", exact=True).fill("0")
    says(briefing, "Lives for each man: must be from 1", "No combat around a CCP within 20 metres")
    desk.field("Lives for each man", exact=True).fill("3")
    desk.field("Title").last.fill("Tea <b>")
    desk.field("Text").nth(-2).fill("At four.")
    desk.field("Stands in for", exact=True).nth(-2).select_option("lives")
    says(briefing, "Lives for each man: 3. H.1", "H.1 Tea <b>")
    expect(desk.field("Men for each medic")).to_be_visible()
    desk.unfold("What your club plays")
    desk.field("Medics and bandages").select_option("no")
    expect(desk.field("Men for each medic")).to_be_hidden()
    expect(briefing).not_to_contain_text("Anyone may treat")
    desk.press("Save")
    desk.shows("A new scenario can start from these rules")


def test_a_phone_with_no_server_loads_a_file_and_shows_it_to_another(server, new_phone):
    ccp, other = Ccp(new_phone()), Ccp(new_phone())
    for each in (ccp, other):
        each.page.goto(server.url)
    other.phone.wait_until_cached()
    ccp.lose_signal(server)

    def load(content):
        file = {"name": "rules.toml", "mimeType": "text/plain", "buffer": content}
        ccp.page.locator("input[type=file]").set_input_files(file)

    ccp.tap("Run a CCP", "Dead time", "House rules")
    load(changed("lives", "lifes"))
    ccp.shows("did you mean lives?")
    load(with_ending('replaces = ["I.6.4"]').replace(b"lives = 4", b"lives = 1"))
    ccp.offers("Show to another phone")
    ccp.is_legible()
    ccp.tap("CCP")
    ccp.enter("7")
    ccp.answers("7", "No life left")
    ccp.tap("Rules")
    ccp.fill("Word or paragraph", "bandage")
    says(ccp.list_items().first, "Bandages", "H.1")
    ccp.fill("Word or paragraph", "bangalore")
    ccp.shows("Nothing found")
    ccp.page.goto(f"{server.url}/#/reference/I.6.3")
    ccp.shows("House rules come before this paragraph")
    ccp.page.goto(f"{server.url}/#/reference/I.6.4")
    ccp.shows("Anyone may bandage a comrade")

    ccp.page.goto(f"{server.url}/#/house-rules/show")
    other.phone.show(Image.open(BytesIO(Relay(ccp.phone).code.screenshot())))
    other.tap("Start an event")
    other.fill("Name of the event", "Woodland")
    other.tap("House rules")
    other.tap("Scan a phone")
    expect(other.text(f"{NAME}, with 10 min dead time")).to_be_visible(timeout=SCAN_TIMEOUT_MS)
    other.tap("Start the event")
    other.shows("10 min dead time")
