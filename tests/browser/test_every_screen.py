"""Every screen of the demo passes axe, has no target under 44 px, and fits a phone."""

from collections import Counter

import pytest

from tests.browser.demo import join_demo, printed_link
from tests.browser.pages.ccp import Ccp
from tests.browser.pages.desk import Desk
from tests.browser.pages.screen import visit
from tests.browser.pages.tabletop import Tabletop
from tests.browser.pages.tour import tour
from tests.browser.pages.view import says
from tests.service import LiveServer
from tests.support.twin import ROOT


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("demo") / "data", "--demo") as server:
        yield server


def check_all(view, within, *unlinked):
    """Gives the screens that it found."""
    screens, faults = [], {}
    for screen in tour(view.page, within, *unlinked):
        screens.append(screen)
        try:
            view.is_legible()
        except AssertionError as fault:
            faults[screen] = str(fault)
    assert faults == {}
    return screens


def test_every_field_screen_suits_gloves_and_a_screen_reader(demo, new_phone):
    ccp = Ccp(new_phone())
    join_demo(ccp.page, demo, "Referee")
    ccp.open().tap("Allied CCP Behind the red barn")
    visit(ccp.page, "notices/write")
    ccp.fill("Notice", "Lunch at one")
    ccp.tap("Send")
    says(ccp.article, "Lunch at one")
    unlinked = ("kill/chart", "event", "install", "map", "server", "house-rules", "plan/sign/unknown")
    screens = check_all(ccp, f"{demo.url}/#/", *unlinked)
    assert {"/#/plan/orders/*", "/#/plan/objective/lane", "/#/plan/award", "/#/map/*"} <= set(screens)
    areas = {folder.name for folder in (ROOT / "static/src/screens").iterdir()}
    assert areas - {screen.split("/")[2] for screen in screens} == set()


def test_every_desk_page_suits_a_phone_and_a_screen_reader(demo, new_phone):
    desk = Desk(new_phone(), demo.url, check_pages=False).sign_in_by_link(printed_link(demo, "Organiser"))
    tops = Counter(link.bounding_box()["y"] for link in desk.sections.all())
    assert list(tops.values()) == [4, 4, 4]
    event = desk.link("Checklist").get_attribute("href").removeprefix("/desk")
    screens = check_all(desk, f"{demo.url}/desk", f"{event}/timeline?who=101")
    assert {"/desk/events/*/report", "/desk/scenarios/*/chart", "/desk/scenarios/*/paper"} <= set(screens)
    plan = ("hold", "order", "print/card", "print/sealed", "print/timed", "print/signs")
    assert {f"/desk/scenarios/*/plan/{page}" for page in plan} <= set(screens)
    of_event = ("field-overview", "result", "map/pins/*", "map/incidents/*")
    assert {f"/desk/events/*/{page}" for page in of_event} <= set(screens)


def test_every_tabletop_screen_suits_a_phone_and_a_screen_reader(server, new_phone):
    screens = check_all(Tabletop(new_phone()).open(server.url), f"{server.url}/tabletop")
    assert sum(screen.endswith("/*") for screen in screens) >= 4
