"""What a club's rules do to the phone: metres, and chapters that are off."""

import json
import re

from playwright.sync_api import expect

from tests.browser.events import minutes_ago
from tests.browser.pages.ccp import Ccp
from tests.browser.pages.screen import visit
from tests.browser.pages.tour import open_address, tour
from tests.browser.pages.view import says
from tests.service import Weekend, action
from tests.support.metric_battle import metric_battle
from tests.support.yards import yards_in
from umpire.rulebooks.chapters import chapters
from umpire.rules.tmhs import RULINGS

OF_CHAPTERS = re.compile(
    r".{0,30}\b(?:assault|prisoner|medic|treatment|vehicle|mine|minefield|paradrop|airborne|civilian|ammo|smoke)s?\b.{0,30}",
    re.IGNORECASE,
)


def everything_said(view):
    """With folded text, and the names that only a screen reader hears."""
    return view.main.evaluate("(main) => main.innerHTML").replace("><", ">\n<")


def test_no_screen_of_a_metric_scenario_says_yards(api, server, join):
    weekend = metric_battle(api, minutes_ago(30), [minutes_ago(20), minutes_ago(10)])
    phone = join(Ccp, weekend, "referee")
    home, said = f"{server.url}/#/", {}
    for screen in tour(phone.page, home):
        said[screen] = everything_said(phone)
    with_distances = [ruling.id for ruling in RULINGS if re.search('"(yd|ft)"', json.dumps(ruling.describe()))]
    for rest in (*(f"rulings/{ruling}" for ruling in with_distances), "reference/I.0", "reference/I.1"):
        open_address(phone.page, home + rest)
        said[rest] = everything_said(phone)
    # The control that chooses the units must offer both.
    said["/#/scenarios/amend"] = said["/#/scenarios/amend"].replace("Yards", "", 1)
    del said["/#/start"]  # It makes another event.
    found = {screen: yards_in(text.replace("Scotland Yard", "")) for screen, text in said.items()}
    assert {screen: words for screen, words in found.items() if words} == {}
    assert "Scotland Yard" in said["/#/mines"]
    assert "60 of 100 m left" in said["/#/mines"]
    assert "The field needs 40 m of tape" in said["/#/conflicts"]
    assert "Metres" in said["reference/I.1"]
    assert "(m)" in said["rulings/weapon-range"]


def test_chapters_that_are_off_leave_the_phone_but_mines_are_still_picked_up(api, server, join):
    weekend = Weekend(api, starts_at=minutes_ago(600))
    file = f'name = "Short rules"\noff = {json.dumps(list(chapters()))}'.encode()
    rules = api.post("/house-rules", file=("rules.toml", file))["id"]
    today = {"name": "Today", "starts_at": minutes_ago(30), "house_rules": rules}
    weekend.scenario = api.post(f"{weekend.path}/scenarios", today)["id"]
    weekend.record(action("scenario_started", None, minutes_ago(30)))
    phone = join(Ccp, weekend, "referee")
    found = {}
    for screen in tour(phone.page, f"{server.url}/#/"):
        found[screen] = OF_CHAPTERS.findall(phone.main.text_content())
    # Two are about other events, and the reference keeps every safety rule.
    del found["/#/start"], found["/#/help/alone"], found["/#/reference"]
    found.pop("/#/reference/*")
    assert {"/#/units/casualties", "/#/help/referee", "/#/scenarios/amend"} <= found.keys()
    assert {screen: words for screen, words in found.items() if words} == {}

    for old in ("assault", "fire", "kill", "vehicles", "support", "units/guns", "clocks/prisoner", "rulings/ambush"):
        open_address(phone.page, f"{server.url}/#/{old}")
        expect(phone.title).to_have_text("Not in these rules")
    visit(phone.page, "mines")
    says(phone.main, "played by Short rules. Left out: Mines.")

    laid = {"name": "Ford", "side": "axis", "layer": "Sappers", "width_yd": 5, "depth_yd": 5, "mines": 2}
    weekend.record(action("mines_laid", None, minutes_ago(5), **laid))
    phone.sync()
    visit(phone.page, "roll-call")
    says(phone.main, "Still on the ground: Ford", "0 of 2 mines recovered")
    phone.tap("Rulings", "Minefields Still on the ground")
    phone.does_not_offer("Lay real mines")
    phone.link("Ford").click()
    phone.tap("All are in", "Rulings")
    expect(phone.link("Minefields")).to_have_count(0)
