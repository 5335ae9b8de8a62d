"""A screen reader is told each verdict once and whole, on each kind of ruling screen."""

from tests.browser.pages.rulings import AreaFire, Assault, Ruling, Support, VehicleKill
from tests.browser.pages.tabletop import Tabletop
from tests.browser.pages.view import says
from tests.service import Weekend


def test_each_of_a_referees_verdicts_is_spoken_once(api, new_phone):
    weekend = Weekend(api, settings={"suppressive_seconds": 300, "off_map_artillery": True, "support_delay_seconds": 0})
    assault = Assault(new_phone(fake_clock=True)).record_speech().join(weekend, "referee")
    assault.count_the_drawn_assault()
    says(assault.heard, "Attackers lose 6, defenders 5")
    look_away_and_back = "Working", "Close", "Back", "Close assault Carry on with your tally"
    assault.speaks_call_once("54 to 18. Attackers lose 6", *look_away_and_back)

    fire = assault.go_to(AreaFire)
    fire.tap("Small arms Belt +50", "Small arms Belt +50")
    fire.speaks_call_once("Area suppressed", "Small arms +5")

    kill = fire.go_to(VehicleKill)
    kill.choose_weapon("Grenades", "Anti-tank mine")
    kill.tap("Tank")
    kill.speaks_call_once("Tank knocked out", "Record")

    ruling = kill.go_to(Ruling, "ground-guide")
    ruling.switch("jeep").click()
    ruling.switch("road").click()
    ruling.speaks_call_once("It must not move", "Record")

    support = ruling.go_to(Support)
    support.tap("Allied 3 left", "Call it in", "Roll the dice")
    support.speaks_call_once("Everyone in the open")


def test_a_tabletop_roll_is_spoken_once(server, new_phone):
    table = Tabletop(new_phone(fake_clock=True)).record_speech().open(server.url, "jerusalem/small-arms")
    table.tap("Roll")
    table.speaks_call_once("hit", "Rolls")
