"""The account of an import, what is remembered of it, and the columns that are kept."""

import json

import pytest

from tests.service import Weekend, action
from tests.unit.roster.importing import xlsx
from tests.web.test_rosters import upload

GATE = (
    b"Name,Side,Paid,Emergency contact,Allergies\n"
    b"Al Day,US,Paid,May Day 0170 555 1234,Wasps\nBo Eke,US,Unpaid,,\nCy Fry,US,Refunded,,"
)
KEEP = {"Paid": "check", "Emergency contact": "contact", "Allergies": "note"}


@pytest.fixture
def weekend(api):
    return Weekend(api, roster=None)


def names(reply):
    return [(man["name"], man["side"], man["unit"]) for man in reply.json["participants"]]


def kept(api, event):
    """By name and label."""
    content = api.get(f"/events/{event}/export")["content"]
    labels = {column["id"]: column["label"] for column in content["kept_columns"]}
    values = content["kept_values"]
    return {m["name"]: {labels[key]: v for key, v in values.get(m["id"], {}).items()} for m in content["members"]}


def test_a_preview_accounts_for_every_sheet_column_and_row(weekend):
    content = xlsx(
        Notes="Bring water", Allies="Spring\nName,Buyer name,Status\nAl Day,Jo Day,Paid\nBo Eke,Jo Day,Void\nTotal,2"
    )
    preview = upload(weekend, content, "roster/preview").json
    assert [(sheet["name"], sheet["read_as"]) for sheet in preview["sheets"]] == [
        ("Notes", "ignore"),
        ("Allies", "read"),
    ]
    assert [(each["heading"], each["read_as"], each["reason"], each["examples"]) for each in preview["columns"]] == [
        ("Name", "name", "", ["Al Day", "Bo Eke", "Total"]),
        ("Buyer name", "ignore", "It is about who booked or paid", ["Jo Day", "2"]),
        ("Status", "status", "", ["Paid", "Void"]),
    ]
    assert [each["place"] for each in preview["rows"]] == ["Allies!3"]
    assert [each["row"] for each in preview["left_out"]] == [1, 2, 4, 5]


def test_a_previews_reading_sent_back_gives_the_same_roster(weekend):
    people = (
        "#,Name,Side,Unit,Unit,Medic,Status\n1,Al Day,US,HQ,,x,Paid\n2,Bo Eke,Axis,,Stab,,Paid\n3,Cy Fry,US,,,,Void"
    )
    content = xlsx(People=people, Vehicles="Vehicle,Side,Class\nBetty,US,Tank")
    preview = upload(weekend, content, "roster/preview").json
    assert len(preview["rows"]) == 3
    assert upload(weekend, content, "roster/preview", **preview["read_as"]).json["rows"] == preview["rows"]


def test_a_question_says_which_correction_answers_it(weekend):
    content = b"Name,First name,Last name,Side\nJo Day,Al,Day,US\nJo Day,Bo,Eke,US"
    preview = upload(weekend, content, "roster/preview").json
    [question] = preview["questions"]
    assert question["message"] in [note["message"] for note in preview["notes"]]
    answered = upload(weekend, content, "roster/preview", **{question["correction"]: {question["key"]: "name"}}).json
    assert (answered["questions"][0]["correction"], answered["rows"][0]["member"]["name"]) == ("rows", "Jo Day")


@pytest.mark.parametrize(
    "corrections", [{"headings": {"Kuka": "name", "Porukka": "unit"}}, {"columns": {"name": 1, "side": 2, "unit": 3}}]
)
def test_choices_are_remembered_for_the_next_list_but_a_units_own_side_is_not(api, weekend, corrections):
    first = "Name,Kuka,Side,Porukka\nJo Day,Łukasz Żak,Italian,Reds".encode("cp1250")
    upload(weekend, first, encoding="cp1250", words={"side:Italian": "axis"}, side="allied", **corrections)
    second = "PORUKKA,Side,Kuka,Name\nBlues,Italian,Paweł Żur,Jo Day\nBlues,,Al Day,Jo Day".encode("cp1250")
    reply = upload(weekend, second)
    assert names(reply) == [("Łukasz Żak", "axis", "Reds"), ("Paweł Żur", "axis", "Blues")]
    assert [problem["row"] for problem in reply.json["problems"]] == [3]
    assert upload(Weekend(api, roster=None), second, "roster/preview").json["rows"] == []


def test_a_preview_remembers_nothing_and_a_later_choice_replaces_an_earlier(weekend):
    content = b"Name,Side,A,B\nAl Day,US,Reds,Blues\nBo Eke,US,Reds,Blues"
    upload(weekend, content, "roster/preview", headings={"A": "unit"})
    assert names(upload(weekend, content))[0][2] == ""
    upload(weekend, content, headings={"A": "unit"})
    upload(weekend, content, headings={"B": "unit"})
    assert names(upload(weekend, content))[0][2] == "Blues"


def test_a_sheet_and_a_row_that_were_left_out_stay_out(weekend):
    upload(
        weekend,
        xlsx(A="Name,Side\nTest Entry,US\nAl Day,US", B="Name,Side\nBo Eke,US"),
        sheets={"B": "ignore"},
        rows={"A!2": "ignore"},
    )
    reply = upload(weekend, xlsx(A="Name,Side\nCy Fry,US\nTest Entry,US", B="Name,Side\nBo Eke,US"))
    assert [name for name, *_ in names(reply)] == ["Al Day", "Cy Fry"]
    assert [man["name"] for man in reply.json["missing"]] == ["Al Day"]


@pytest.mark.parametrize(
    "corrections", [{"headings": {"Name": "boss"}}, {"rows": {"2": "x"}}, {"sheets": {"No": "read"}}]
)
def test_a_choice_that_cannot_be_carried_out_is_refused(weekend, corrections):
    assert upload(weekend, GATE, **corrections).status_code == 422


def test_no_number_changes_once_the_tags_are_in_use(weekend):
    upload(weekend, b"Name,Side\nAl Day,US")
    assert upload(weekend, b"Tag,Name\n50,Al Day").json["participants"][0]["number"] == "50"
    weekend.record(action("checked_in", "#50"))
    reply = upload(weekend, b"Tag,Name\n60,Al Day").json
    assert reply["participants"][0]["number"] == "50"
    assert "the tags are in use" in reply["notes"][0]["message"]


def test_nothing_is_kept_unless_it_is_chosen(api, weekend):
    upload(weekend, GATE)
    assert "Wasps" not in json.dumps(api.get(f"{weekend.path}/export"))


def test_kept_columns_follow_a_man_through_later_lists_until_they_are_left_out(api, weekend):
    upload(weekend, GATE, headings=KEEP, labels={"Paid": "Fee"})
    al = {
        "Fee": {"text": "Paid", "met": True},
        "Emergency contact": {"text": "May Day 0170 555 1234", "telephone": "01705551234"},
        "Allergies": {"text": "Wasps"},
    }
    before = kept(api, weekend.event)
    assert (list(before), before["Al Day"], before["Bo Eke"]["Fee"]["met"]) == (["Al Day", "Bo Eke"], al, False)
    update = b"Paid,Name,Side\nyes,Bo Eke,US\nPaid,Al Day,US"
    assert [row["outcome"] for row in upload(weekend, update, "roster/preview").json["rows"]] == ["changed", "same"]
    upload(weekend, update)
    after = kept(api, weekend.event)
    assert (after["Al Day"], after["Bo Eke"]["Fee"]["met"]) == (al, True)
    upload(weekend, GATE, headings={"Allergies": "ignore"})
    assert "Wasps" not in json.dumps(api.get(f"{weekend.path}/export"))


def test_kept_values_are_in_no_roster_or_setup(weekend):
    replies = [upload(weekend, GATE, headings=KEEP).json, weekend.api.get(f"{weekend.path}/roster")]
    replies.append(weekend.api.with_token(weekend.join("gate")["token"]).get(f"{weekend.path}/setup"))
    assert "Al Day" in json.dumps(replies[0])
    assert "May Day" not in json.dumps(replies)


def test_an_export_carries_the_choices_and_the_kept_columns(api, weekend):
    upload(weekend, GATE, headings=KEEP, words={"side:Italian": "axis"})
    before, export = kept(api, weekend.event), api.get(f"{weekend.path}/export")
    api.call("DELETE", weekend.path)
    api.post("/event-imports", file=("event.json", json.dumps(export).encode()))
    assert kept(api, weekend.event) == before
    assert names(upload(weekend, b"Name,Side\nDi Gil,Italian"))[-1] == ("Di Gil", "axis", "")


def test_a_copy_has_the_choices_contacts_and_notes_but_no_check_is_met(api, weekend):
    upload(weekend, GATE, headings=KEEP, words={"side:Italian": "axis"})
    copy = api.post("/events", {"name": "Autumn", "timezone": "UTC", "copy_of": weekend.event})["id"]
    assert set(kept(api, copy)["Al Day"]) == {"Emergency contact", "Allergies"}
    api.post(f"/events/{copy}/roster", file=("list.csv", b"Name,Side,Paid\nDi Gil,Italian,yes"))
    assert kept(api, copy)["Di Gil"] == {"Paid": {"text": "yes", "met": True}}
