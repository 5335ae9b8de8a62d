"""The shared cases, over HTTP."""

import json
import uuid
from datetime import datetime, timedelta

import pytest

from tests.service import Weekend, action
from tests.support.seeds import thinned
from tests.support.twin import ROOT

RULINGS = json.loads((ROOT / "tests/data/cases/rulings.json").read_text())
CLOCKS = json.loads((ROOT / "tests/data/cases/clocks.json").read_text())


@pytest.mark.stateless
def test_every_ruling_case_holds(api):
    for case in RULINGS:
        status, reply = api.send("POST", f"/rulings/tmhs/{case['ruling']}", case["situation"])
        if case.get("error"):
            assert (status, bool(reply["message"])) == (422, True), case["name"]
        else:
            assert (status, reply.get("outcome")) == (200, case["outcome"]), case["name"]
            assert case.get("figures", {}).items() <= reply["figures"].items(), case["name"]


def test_every_clock_story_holds_when_sent_backwards(api):
    rows = (f"{person['name']},{person['side']},{person['role']}" for person in CLOCKS["roster"])
    weekend = Weekend(api, "\n".join(["name,side,role", *rows]), timezone=CLOCKS["timezone"])
    for story in thinned(CLOCKS["stories"]):
        play(weekend, story)


def play(weekend, story):
    midnight = datetime.fromisoformat(f"{story.get('day', CLOCKS['day'])}T00:00:00{CLOCKS['offset']}")

    def moment(text):
        units = ("hours", "minutes", "seconds")
        return midnight + timedelta(**dict(zip(units, map(int, text.split(":")), strict=False)))

    weekend.scenario = weekend.add_scenario(story["name"], moment("09:00").isoformat(), story.get("settings"))
    ids = [str(uuid.uuid4()) for _ in story["actions"]]
    actions = []
    for own_id, (time, kind, who, *rest) in zip(ids, story["actions"], strict=True):
        fields = dict(*rest)
        if "medic" in fields:
            fields["medic"] = weekend.tags.get(fields["medic"], fields["medic"])
        if "action" in fields:
            fields["action"] = ids[fields["action"]]
        actions.append(action(kind, weekend.tags.get(who, who), moment(time).isoformat(), id=own_id, **fields))
    assert {result["status"] for result in weekend.record(*reversed(actions))} == {"accepted"}

    for time, who, status, due in story["expect"]:
        subjects = weekend.state(moment(time).isoformat())["subjects"]
        [found] = [each for each in subjects if each["tag"] == weekend.tags.get(who, who)]
        found_due = found["due_at"] and datetime.fromisoformat(found["due_at"])
        assert (found["status"], found_due) == (status, due and moment(due)), (story["name"], time)
    conflicts = weekend.state(moment("48:00").isoformat())["conflicts"]
    assert [ids.index(conflict["action"]) for conflict in conflicts] == story.get("conflicts", []), story["name"]
