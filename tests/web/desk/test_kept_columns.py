"""Who gets which kept column, who still owes a check, and erasing them."""

import json

import pytest

from tests.service import Weekend, action
from tests.support.desk_client import Visitor
from tests.support.kept_columns import MARKERS, SIGN_UPS, import_list, weekend_with_columns
from tests.web.test_roles import ALLOWED
from umpire.services.signing import digest
from umpire.store.database import engine, sqlite_file

SEES = {
    "organiser": {"check", "contact", "note"},
    "referee": {"contact"},
    "gate": {"check", "note"},
    "marshal": set(),
    "medic": set(),
}
OWING = [("8", "Balance due"), ("8", "Waiver"), ("101", "Waiver")]


@pytest.fixture
def weekend(api):
    return weekend_with_columns(api)


def as_role(weekend, role):
    return weekend.api.with_token(weekend.join(role, "allied" if role == "marshal" else None)["token"])


def tokens(weekend):
    owing = weekend.api.get(f"{weekend.path}/kept-columns")["owing"]
    return {(each["who"]["number"], each["label"]): each["token"] for each in owing}


def mark(weekend, *check, role="gate"):
    record = action("check_met", token=tokens(weekend)[check])
    [result] = as_role(weekend, role).post(f"{weekend.path}/actions", {"actions": [record]})["results"]
    return result


def every_reply(client, weekend, token):
    paths = (route.removeprefix("GET ") for route in ALLOWED if route.startswith(("GET /events", "GET /scenarios")))
    paths = [path.replace("/E", f"/{weekend.event}").replace("/S", f"/{weekend.scenario}") for path in paths]
    headers = {"Authorization": f"Bearer {token}"}
    return {path: client.get(f"/api/v1{path}?columns=yes&who=8", headers=headers).text for path in paths}


@pytest.mark.parametrize("role", SEES)
def test_a_role_gets_its_own_kinds_of_column_and_no_trace_of_another(client, weekend, role):
    columns = weekend.api.get(f"{weekend.path}/setup?columns=yes")["columns"]
    weekend.record(action("incident", "#8", note="Sprain"), action("arrived", "#8", ccp="allied"))
    assert mark(weekend, "8", "Waiver")["status"] == "accepted"
    replies = every_reply(client, weekend, as_role(weekend, role).token)
    everything = " ".join(replies.values())
    assert {kind for kind, marker in MARKERS.items() if marker in everything} == SEES[role]
    for column in columns:
        traces = [column[name] for name in ("id", "label", "key") if name in column]
        assert {trace in everything for trace in traces} == {column["kind"] in SEES[role]}, column["label"]
    holders = {path.rpartition("/")[2] for path, text in replies.items() if any(m in text for m in MARKERS.values())}
    assert holders <= {"setup", "kept-columns", "roll-call", "export", "roster"}
    assert "Kinsman" not in replies[f"{weekend.path}/roster"]


def test_the_record_of_a_met_check_names_neither_the_man_nor_the_check(api, weekend):
    before = tokens(weekend)
    mark(weekend, "8", "Waiver")
    [record] = as_role(weekend, "marshal").get(f"{weekend.path}/actions")["actions"]
    assert set(record) == {"id", "kind", "at", "device", "token"}
    assert len({*before.values(), *tokens(weekend_with_columns(api)).values()}) == 2 * len(OWING)


def test_the_app_of_release_1_0_gets_no_column_to_pass_on(weekend):
    setup = json.dumps(as_role(weekend, "organiser").get(f"{weekend.path}/setup"))
    assert [marker for marker in MARKERS.values() if marker in setup] == []


@pytest.mark.parametrize("role", ["referee", "marshal", "medic"])
def test_only_a_role_that_sees_a_check_can_mark_it(weekend, role):
    assert mark(weekend, "8", "Waiver", role=role)["code"] == "beyond_role"


def test_a_mark_outlasts_a_later_list_and_a_new_tag_until_it_is_undone(weekend):
    [spare] = weekend.api.post(f"{weekend.path}/spares", {"count": 1})["spares"]
    marked = mark(weekend, "8", "Waiver")
    import_list(weekend, SIGN_UPS.replace("owes Zlotys", "0"))
    assert list(tokens(weekend)) == [("101", "Waiver")]
    weekend.record(action("tag_replaced", "#8", tag=spare["tag"]))
    assert list(tokens(weekend)) == [("101", "Waiver")]
    weekend.record(action("undone", action=marked["id"]))
    assert list(tokens(weekend)) == [(spare["number"], "Waiver"), ("101", "Waiver")]


def test_a_walk_on_owes_every_check_and_a_link_takes_his_marks_along(weekend):
    weekend.api.post(
        f"{weekend.path}/members", {"kind": "vehicle", "name": "Betty", "category": "tank", "side": "allied"}
    )
    weekend.record(action("walk_on", "#900", name="Jürgen Weiß", side="axis"))
    assert list(tokens(weekend)) == [*OWING, ("900", "Balance due"), ("900", "Waiver")]
    mark(weekend, "900", "Waiver")
    weekend.record(action("linked", "#900", to="#101"))
    assert list(tokens(weekend)) == OWING[:2]


def test_the_desk_lists_who_owes_what_and_marks_and_undoes(desk, weekend):
    desk.follow("Roster").follow("Who still owes what")
    assert "Balance due: 1 not met. Waiver: 2 not met." in desk.words
    assert ("owes Zlotys" in desk.words, "Tom Hale" in desk.words) == (True, False)
    older = Visitor(desk.client).open(f"/desk{weekend.path}/checks")
    desk.press("Now met: Waiver, Jürgen Weiß")
    older.press("Now met: Waiver, Jürgen Weiß")
    assert (list(tokens(weekend)), len(weekend.actions())) == (OWING[:2], 1)
    desk.press("Undo: Waiver, Jürgen Weiß")
    assert list(tokens(weekend)) == OWING


def test_the_organiser_edits_a_mans_values(desk, weekend):
    names = {c["label"]: f"kept:{c['id']}" for c in weekend.api.get(f"{weekend.path}/kept-columns")["columns"]}
    revision = weekend.api.get(f"{weekend.path}/setup")["revision"]
    desk.follow("Roster").follow("Jürgen Weiß")
    typed = {"Balance due": "no", "Waiver": "yes", "Emergency contact": "Eva 030 1234567"}
    desk.press("Save", {names[label]: value for label, value in typed.items()})
    assert list(tokens(weekend)) == [*OWING[:2], ("101", "Balance due")]
    assert weekend.api.get(f"{weekend.path}/setup")["revision"] > revision
    assert 'href="tel:0301234567"' in desk.follow("Roll call").reply.text

    desk.follow("Roster").follow("Jürgen Weiß").press("Save", {names["Remarks"]: "x" * 1_001}, name="Other")
    assert (desk.reply.status_code, "“Remarks”" in desk.words) == (422, True)
    desk.follow("Roster").follow("Jürgen Weiß").press("Save", {names["Waiver"]: "no"})
    assert ("101", "Waiver") in tokens(weekend)
    desk.follow("Roster").follow("Add a person").press(
        "Save", {names["Waiver"]: "yes"}, name="Al", side="axis", number="5"
    )
    assert [label for number, label in tokens(weekend) if number == "5"] == ["Balance due"]


def test_the_api_edits_a_mans_values_or_says_which_is_wrong_and_saves_nothing(weekend):
    _, waiver, _, note = (column["id"] for column in weekend.api.get(f"{weekend.path}/kept-columns")["columns"])
    path = f"{weekend.path}/members/{weekend.tags['Jürgen Weiß']}"
    for wrong in ({waiver: "maybe"}, {"nothing": "yes"}):
        status, reply = weekend.api.send("PATCH", path, {"name": "Other", "kept": wrong})
        assert (status, reply["field"]) == (422, "kept")
    assert weekend.api.call("PATCH", path, {"kept": {waiver: "yes", note: "Late"}})["name"] == "Jürgen Weiß"
    assert list(tokens(weekend)) == OWING[:2]
    assert '"Late"' in json.dumps(weekend.api.get(f"{weekend.path}/kept-columns"))


def test_the_roll_call_gives_the_contacts_of_the_missing_and_the_hurt_only(desk, weekend):
    weekend.record(action("signed_out", "#7"), action("incident", "#8", note="Sprain"))
    roll = as_role(weekend, "referee").get(f"{weekend.path}/roll-call")
    [contact] = roll["not_signed_out"][0]["men"][0]["contacts"]
    assert (contact["telephone"], roll["incidents"][0]["contacts"]) == ("+442079460000", [contact])
    assert "May Kinsman" not in json.dumps(roll)
    assert '<a href="tel:+442079460000"><bdi>&lt;b&gt;Jo' in desk.follow("Roll call").reply.text


def test_a_number_from_an_event_file_cannot_become_another_kind_of_link(api, weekend):
    export = json.loads(json.dumps(api.get(f"{weekend.path}/export")).replace('"01705551234"', '"*21*0170#"'))
    export["sha256"] = digest(export["content"])
    api.call("DELETE", weekend.path)
    api.post("/event-imports", file=("event.json", json.dumps(export).encode()))
    assert api.get(f"{weekend.path}/roll-call")["not_seen"][0]["men"][0]["contacts"][0]["telephone"] == ""


def test_the_roster_spreadsheet_reads_back_with_the_gates_marks(api, client, weekend):
    mark(weekend, "8", "Balance due")
    api.post(f"{weekend.path}/members", {"name": "Al Day", "side": "axis", "number": "5"})
    sheet = client.get(f"/api/v1{weekend.path}/exports/roster", headers={"Authorization": f"Bearer {api.token}"}).text
    copy = weekend_with_columns(api, sheet)
    assert list(tokens(copy)) == list(tokens(weekend)) == [*OWING[1:], ("5", "Balance due"), ("5", "Waiver")]
    assert "Brings Marmalade" in json.dumps(api.get(f"{copy.path}/kept-columns"))


def test_erasing_leaves_nothing_in_any_reply_or_in_the_databases_files(app, client, desk, weekend):
    import_list(weekend, SIGN_UPS.replace("Signed", "Quillpen"), words={"check:Quillpen": "yes"})
    weekend.api.call("DELETE", f"{weekend.path}/members/{weekend.tags['René Moreau']}")
    markers = [marker.lower() for marker in (*MARKERS.values(), "Quillpen")]

    def on_disk():
        with app.app_context():
            file = sqlite_file(engine())
        content = b"".join(each.read_bytes() for each in file.parent.glob(f"{file.name}*")).lower()
        return [marker for marker in markers if marker.encode() in content]

    revision = weekend.api.get(f"{weekend.path}/setup")["revision"]
    assert on_disk() == markers
    desk.follow("Roster").follow("Erase the kept columns").press("Erase for ever")
    assert on_disk() == []
    assert weekend.api.get(f"{weekend.path}/setup")["revision"] > revision
    import_list(weekend)
    everything = " ".join(every_reply(client, weekend, weekend.api.token).values()).lower()
    assert [marker for marker in markers if marker in everything] == []


def test_an_event_that_keeps_no_column_shows_nothing_of_them(api, desk):
    plain = Weekend(api)
    assert not {"columns", "column_kinds"} & set(api.get(f"{plain.path}/setup?columns=yes"))
    for page in ("roster", f"roster/members/{plain.tags['Tom Hale']}", "roll-call"):
        words = desk.open(f"/desk{plain.path}/{page}").words.lower()
        assert [each for each in ("owes", "kept column", "contact") if each in words] == []
