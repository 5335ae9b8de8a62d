"""Every screen of the demo passes axe, has no target under 44 px, and fits a phone."""

from tests.browser.demo import join_demo, open_demo_desk
from tests.browser.field_app import tap, visit
from tests.browser.legibility import check_screen
from tests.browser.tour import tour
from tests.service import LiveServer
from tests.support.twin import ROOT


def check_all(page, within, *unlinked):
    screens, faults = [], {}
    for screen in tour(page, within, *unlinked):
        screens.append(screen)
        try:
            check_screen(page)
        except AssertionError as fault:
            faults[screen] = str(fault)
    assert faults == {}
    return screens


def test_every_screen_of_the_demo_suits_gloves_and_a_screen_reader(tmp_path, new_phone):
    with LiveServer(tmp_path / "data", "--demo") as server:
        page = join_demo(new_phone().page, server, "Referee")
        visit(page, "ccp")
        tap(page, "Allied CCP Behind the red barn")
        screens = check_all(page, f"{server.url}/#/", "kill/chart")
        areas = {folder.name for folder in (ROOT / "static/src/screens").iterdir()}
        assert areas - {screen.split("/")[2] for screen in screens} == set()

        open_demo_desk(page, server)
        event = page.get_by_role("link", name="Overview").get_attribute("href").removeprefix("/desk")
        screens = check_all(page, f"{server.url}/desk", f"{event}/timeline?who=101")
        assert {"/desk/events/*/report", "/desk/scenarios/*/chart", "/desk/scenarios/*/paper"} <= set(screens)

        page.goto(f"{server.url}/tabletop")
        screens = check_all(page, f"{server.url}/tabletop")
        assert sum(screen.endswith("/*") for screen in screens) >= 4
