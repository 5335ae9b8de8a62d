"""No page, report or spreadsheet of a metric scenario says yards."""

import html
import re

import pytest

from tests.support.desk_client import Visitor
from tests.support.metric_battle import metric_battle
from tests.support.yards import yards_in
from tests.web.reports.sample_day import at
from umpire.fields.times import parse_time
from umpire.services import clock

pytestmark = pytest.mark.stateless
# The control that chooses the units must offer both.
CHOICE = '<option value="yards">Yards</option>'


@pytest.fixture
def weekend(api, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: parse_time(at("10:30")))
    return metric_battle(api, at("10:00"), [at("10:05"), at("10:10")])


def test_every_desk_page_and_spreadsheet_is_in_metres(client, weekend):
    desk = Visitor(client).open(f"/desk{weekend.path}").press("Sign in", code=weekend.api.token)
    waiting, pages = [f"/desk{weekend.path}"], {}
    for address in waiting:
        if address not in pages:
            reply = desk.open(address).reply
            pages[address] = reply.text if reply.mimetype in ("text/html", "text/csv") else ""
            links = map(html.unescape, re.findall(r'href="(/desk/[^"#]*)', pages[address]))
            waiting += [
                link for link in links if re.search(f"{weekend.event}(?!/house-rules)|{weekend.scenario}", link)
            ]
    for report in ("state", "briefing", "board", "reference"):
        pages[report] = str(weekend.api.get(f"/scenarios/{weekend.scenario}/{report}"))
    found = {name: yards_in(page.replace("Scotland Yard", "").replace(CHOICE, "")) for name, page in pages.items()}
    assert {name: words for name, words in found.items() if words} == {}
    everything = " ".join(pages.values())
    for words in (
        "Distances are in metres.",
        "Range of a rifle or assault rifle: 60 metres.",
        "For Axis, minefield tape: 1 metre.",
        "For Axis, minefield tape (m)",
        "falls back <strong>30 metres",
        "Retreat of an assault's loser: 30 m",
        "The field needs 40 m of tape, and the side has 1 m left.",
        "Small arms clear mines only from 25 to 50 m.",
        "Scotland Yard",
        "10 \N{MULTIPLICATION SIGN} 10 m",
    ):
        assert words in everything


def test_a_metric_clubs_form_and_its_briefing_are_in_metres(client, weekend):
    file = b'name = "Ours"\n[settings]\nunits = "metres"\nrange_rifle_yd = 60'
    rules = weekend.api.post("/house-rules", file=("rules.toml", file))["id"]
    desk = Visitor(client).open(f"/desk{weekend.path}/house-rules/{rules}").press("Sign in", code=weekend.api.token)
    assert "rifle: 60 metres" in desk.words
    assert yards_in(re.sub("<option.*?</option>", "", desk.reply.text)) == []
