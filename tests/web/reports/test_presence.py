"""Whoever has any sign of presence after his last sign-out is on the list, and every page and export agrees."""

import csv
import io
import json
import random
import re

import pytest

from tests.service import action
from tests.support.random_battles import THEMED_KINDS, sample_action
from tests.support.seeds import scaled
from tests.web.reports.sample_day import at, download
from umpire.battle.features import KINDS
from umpire.fields.inputs import REQUIRED, Several
from umpire.services.validation import log_row
from umpire.store import log
from umpire.store.database import writing

LOST = "0123456789abcdef"
NO_TAG = {"~dutch": "Dutch visitor", "~tall": "Tall sergeant"}
# Written out for today's kinds, so that a wrong declaration fails. A later kind is taken at its word.
NO_SIGN = {"side_changed", "ejection_lifted"} | {n for n in KINDS.keys() - THEMED_KINDS if KINDS[n].shows == "nothing"}
# A link makes two men one, so it has tests of its own.
NAMING = [
    name for name, kind in KINDS.items() if (kind.bystanders or "subject" in kind.own_fields) and name != "linked"
]


def store(app, day, made):
    """As a readmitted record goes in: whether or not the event still has its scenario."""
    with app.app_context(), writing() as connection:
        log.append(connection, day.event, [log_row(json.dumps(made), "")])


def naming(kind, man, other, time):
    """The action, and the tags that it names."""
    fields = KINDS[kind].all_fields
    sample = {**sample_action(kind), "tag": "#950"}
    given = {name: sample[name] for name, field in fields.items() if field.default is REQUIRED}
    given |= {name: [other] if isinstance(fields[name].input, Several) else other for name in KINDS[kind].bystanders}
    named = {other} if KINDS[kind].bystanders else set()
    if "subject" in fields:
        given |= {"subject": man, "label": NO_TAG.get(man)}
        named.add(man)
    return action(kind, at=time, **given), named


def listed(units):
    return {man["who"]["name"] for unit in units for man in unit["men"]}


def check_every_paper(day, desk, present, gone):
    roll = day.read("roll-call", "20:00")
    assert (listed(roll["not_signed_out"]), listed(roll["signed_out_by_unit"])) == (present, gone)
    assert (roll["all_clear"], roll["signed_out"]) == (not present, len(gone))
    for page, men in (("roll-call", present), ("signed-out", gone)):
        desk.open(f"/desk{day.path}/{page}")
        assert len(re.findall('name="tag"', desk.reply.text)) == len(men)
        assert all(name in desk.words for name in men)
        assert ("All clear" in desk.words) == (page == "roll-call" and not present)
    assert {each["name"] for each in day.state()["subjects"] if each["presence"] == "signed_out"} == gone
    rows = csv.DictReader(io.StringIO(download(day, "roster", "csv").decode("utf-8-sig")))
    assert {row["Name"] for row in rows if row["Attendance"] == "Signed out"} == gone & day.tags.keys()


@pytest.fixture
def scenarios(day):
    """Two that have ended and one that the event does not have, with everyone seen and then signed out."""
    ids = [day.scenario, day.add_scenario("The mill", at("11:00"))]
    for day.scenario in ids:
        for tag, label in NO_TAG.items():
            day.happens("11:30", "hit", tag, label=label)
        day.happens("12:00", "scenario_ended")
    for tag in (*day.tags.values(), *NO_TAG):
        day.happens("12:30", "signed_out", tag)
    return [*ids, LOST]


@pytest.mark.parametrize("seed", range(scaled(2)))
def test_every_paper_lists_whoever_was_seen_after_his_last_sign_out(app, day, desk, scenarios, seed):
    chance, names = random.Random(seed), {**{tag: name for name, tag in day.tags.items()}, **NO_TAG}
    kinds, present = chance.sample(NAMING, len(NAMING)), set()
    times = (at(f"{13 + minute // 60}:{minute % 60:02}") for minute in range(400))
    for kind in kinds:
        # These two would make a man with no tag someone else.
        men = list(day.tags.values() if kind in ("walk_on", "vehicle_registered", "tag_replaced") else names)
        made, named = naming(kind, *chance.sample(men, 2), next(times))
        store(app, day, made | ({"scenario": chance.choice(scenarios)} if KINDS[kind].scope == "scenario" else {}))
        if chance.random() < 0.15:
            store(app, day, action("undone", at=next(times), action=made["id"]))
        elif kind == "signed_out":
            present -= named
        elif kind not in NO_SIGN:
            present |= named
        check_every_paper(day, desk, {names[tag] for tag in present}, {names[tag] for tag in names.keys() - present})
        for tag in sorted(present, key=names.get):
            if chance.random() < 0.8:
                store(app, day, action("signed_out", tag, next(times)))
                present.remove(tag)


def test_every_paper_opens_with_records_of_a_scenario_that_the_event_does_not_have(app, day, desk, scenarios):
    ground = {"side": "axis", "width_yd": 5, "depth_yd": 5, "name": "Towpath", "layer": "Lang", "mines": 8}
    for made in (
        action("scenario_started", at=at("13:00")),
        action("mines_laid", at=at("13:05"), **ground),
        action("arrived", day.tag("Hale"), at("13:10"), ccp="allied"),
    ):
        store(app, day, {**made, "scenario": LOST})
    *_, arrived, served = day.read("timeline?who=7", "17:00")["entries"]
    assert (arrived["scenario"], served["what"]) == ("A deleted or unknown scenario", "Dead time served")
    assert '"A deleted or unknown scenario","7","Tom Hale"' in download(day, "log", "csv").decode()
    for paper in ("board", "briefing", "report", "timeline?who=7", "exports/log.xlsx", "exports/roster.xlsx", "roster"):
        assert desk.open(f"/desk{day.path}/{paper}").reply.status_code == 200
    assert "8 mines still down" in desk.follow("Roll call").words
    assert "All clear" in desk.press("Recovered at Towpath").press("Sign them out", leaving="7").words
