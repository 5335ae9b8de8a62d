import io
import json

import pytest

from tests.service import Weekend, action
from tests.unit.roster.importing import SAMPLES
from umpire.battle.core.tags import read_tag
from umpire.roster.formats.sheet import MOST_BYTES


def upload(weekend, content, route="roster", **corrections):
    form = {"file": (io.BytesIO(content), "list.csv"), "corrections": json.dumps(corrections)}
    headers = {"Authorization": f"Bearer {weekend.api.token}"}
    return weekend.api.client.post(f"/api/v1{weekend.path}/{route}", data=form, headers=headers)


def roster(weekend):
    return weekend.api.get(f"{weekend.path}/roster")


def test_an_import_answers_with_the_whole_roster_and_names_each_bad_row(api):
    weekend = Weekend(api, roster="number,name,side\n500,Al,axis")
    reply = upload(weekend, (SAMPLES / "mistakes.csv").read_bytes()).json
    assert [man["number"] for man in reply["participants"]] == ["500", "007", "101"]
    assert [problem["row"] for problem in reply["problems"]] == [3, 4, 5]
    assert reply["participants"] == roster(weekend)["participants"]
    prefix = api.get(f"{weekend.path}/setup")["event"]["tag_prefix"]
    assert {read_tag(man["tag"], prefix) for man in reply["participants"]} == {"ours"}


def test_an_updated_list_keeps_the_tags(weekend):
    people = upload(weekend, b"number,name,side,unit\n007,Tom Hale,axis,HQ").json["participants"]
    assert {man["name"]: man["tag"] for man in people} == weekend.tags
    assert (people[0]["side"], people[0]["unit"]) == ("axis", "HQ")


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [(b"date,amount\n1,2", 422, "column of names"), (b"%PDF", 422, "PDF"), (b"a" * (MOST_BYTES + 1), 413, "10 MB")],
    ids=["no names", "wrong kind", "too large"],
)
def test_a_refused_file_changes_nothing(weekend, content, status, cause):
    before = roster(weekend)
    reply = upload(weekend, content)
    assert (reply.status_code, roster(weekend)) == (status, before)
    assert cause in reply.json["message"]


def test_an_import_needs_a_file(weekend):
    status, reply = weekend.api.send("POST", f"{weekend.path}/roster", {})
    assert (status, reply["field"]) == (422, "file")


def test_a_preview_saves_nothing_and_its_guess_can_be_sent_back_corrected(weekend):
    content = b"HQ,Al Stone,Italian"
    preview = upload(weekend, content, "roster/preview").json
    assert preview["refusal"]
    assert len(roster(weekend)["participants"]) == len(weekend.tags)
    corrections = preview["read_as"] | {"columns": {"unit": 0, "name": 1, "side": 2}, "words": {"side:Italian": "axis"}}
    man = upload(weekend, content, **corrections).json["participants"][-1]
    assert (man["name"], man["unit"], man["side"]) == ("Al Stone", "HQ", "axis")


@pytest.mark.parametrize(("role", "shown"), [("referee", "partisan"), ("gate", "civilian")])
def test_only_referees_learn_who_is_a_partisan(weekend, role, shown):
    people = weekend.api.with_token(weekend.join(role)["token"]).get(f"{weekend.path}/roster")["participants"]
    assert [man["role"] for man in people if man["number"] == "31"] == [shown]


def test_a_late_entry_takes_a_printed_spare_unless_the_gate_gave_it_away(weekend):
    given, undone, unused = weekend.api.post(f"{weekend.path}/spares", {"count": 3})["spares"]
    slip = action("walk_on", undone["tag"], name="Slip", side="axis")
    weekend.record(action("walk_on", given["tag"], name="Bo", side="axis"), slip, action("undone", action=slip["id"]))
    reply = upload(weekend, b"number,name,side\n901,Al,axis\n902,Cy,axis\n903,Di,axis").json
    assert [problem["row"] for problem in reply["problems"]] == [2]
    tags = {man["name"]: man["tag"] for man in reply["participants"]}
    assert (tags["Cy"], tags["Di"]) == (undone["tag"], unused["tag"])


def test_one_vehicle_is_added_corrected_and_removed(weekend):
    body = {"kind": "vehicle", "name": "Betty", "side": "allied", "model": "m3_halftrack", "capture_consent": True}
    vehicle = weekend.api.post(f"{weekend.path}/members", body)
    assert (vehicle["category"], vehicle["capture_consent"], vehicle["projectile_consent"]) == (
        "half_track",
        True,
        False,
    )
    path = f"{weekend.path}/members/{vehicle['id']}"
    assert weekend.api.call("PATCH", path, {"projectile_consent": True}) == vehicle | {"projectile_consent": True}
    assert weekend.api.send("PATCH", path, {"number": "007"})[1]["field"] == "number"
    weekend.api.call("DELETE", path)
    assert (roster(weekend)["vehicles"], weekend.api.send("DELETE", path)[0]) == ([], 404)


def test_the_hand_out_list_goes_unit_by_unit_with_the_spares_last(weekend):
    weekend.api.post(f"{weekend.path}/spares", {"count": 1})
    piles = weekend.api.get(f"{weekend.path}/hand-out")["piles"]
    assert [(pile["title"], [tag["number"] for tag in pile["tags"]]) for pile in piles] == [
        ("2/506 PIR", ["7", "8", "12"]),
        ("3./916", ["101", "102"]),
        ("Maquis", ["31"]),
        ("Spare tags", ["901"]),
    ]


def test_the_api_prints_the_chosen_tags_and_no_names(weekend, client):
    headers = {"Authorization": f"Bearer {weekend.api.token}"}
    sheets = client.get(f"/api/v1{weekend.path}/tags?numbers=007,101", headers=headers).text
    assert [name for name, tag in weekend.tags.items() if tag in sheets] == ["Tom Hale", "Jürgen Weiß"]
    assert "Hale" not in sheets
