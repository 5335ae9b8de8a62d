from io import BytesIO

from tests.support.desk_client import Visitor
from umpire.services import clock


def test_a_newcomer_names_an_event_and_is_shown_the_first_step(client, api):
    desk = Visitor(client).open("/desk").press("Sign in", code=api.token)
    desk.press("Create the event", name="<b>Bocage</b>")
    assert "Time zone:" in desk.words
    desk.press("Create the event", timezone="Europe/Paris")
    assert "<b>Bocage</b>" in desk.words
    assert "(done)" not in desk.words
    assert [event["timezone"] for event in api.get("/events")["events"]] == ["Europe/Paris"]


def test_a_copy_of_the_last_event_has_its_people(desk, weekend):
    desk.open("/desk").press("Create the event", name="Autumn", copy_of=weekend.event)
    assert "6 people and 0 vehicles" in desk.words


def test_the_emergency_card_a_side_and_a_ccp_are_saved(desk, weekend):
    extra = {"side::name": "Maquis", "ccp::name": "Barn", "ccp::side": "axis", "ccp:allied:location": "Orchard"}
    desk.follow("Details").press("Save", extra, telephone="555 0100")
    event = weekend.api.get(weekend.path)
    assert event["emergency"]["telephone"] == "555 0100"
    assert [(ccp["id"], ccp["side"], ccp["location"]) for ccp in event["ccps"]] == [
        ("allied", "allied", "Orchard"),
        ("axis", "axis", ""),
        ("barn", "axis", ""),
        ("maquis", "maquis", ""),
    ]
    desk.press("Save", {"side:maquis:name": "", "ccp:barn:name": ""})
    assert [ccp["id"] for ccp in weekend.api.get(weekend.path)["ccps"]] == ["allied", "axis"]


def test_a_side_with_men_on_it_cannot_go_and_nothing_typed_is_lost(desk):
    desk.follow("Details").press("Save", {"side:axis:name": "", "side::name": "Other"}, first_aid="By the gate")
    assert "Axis cannot go" in desk.words
    assert desk.form("Save")["first_aid"] == "By the gate"


def test_an_event_is_deleted_only_by_its_name(desk, api):
    desk.follow("Details").follow("Delete this event").press("Delete for ever", name="Autumn")
    assert len(api.get("/events")["events"]) == 1
    desk.press("Delete for ever", name="spring tactical")
    assert (api.get("/events")["events"], desk.reply.status_code) == ([], 200)


def test_the_name_that_deletes_an_event_may_be_typed_on_an_iphone(desk, api):
    event = api.post("/events", {"name": 'King\'s "Own" -- 1944', "timezone": "UTC"})["id"]
    desk.open(f"/desk/events/{event}/delete").press("Delete for ever", name="King’s “Own” — 1944")
    assert event not in [each["id"] for each in api.get("/events")["events"]]


def test_an_event_exported_before_it_is_deleted_comes_back_whole(desk, weekend):
    before = weekend.api.get(f"{weekend.path}/roster")
    file = desk.follow("Details").follow("Export the whole event").reply.data
    desk.open(f"/desk{weekend.path}/delete").press("Delete for ever", name="Spring Tactical")
    assert desk.press("Import the event", file=(BytesIO(b"[]"), "event.json")).reply.status_code == 422
    desk.press("Import the event", file=(BytesIO(file), "event.json"))
    assert weekend.api.get(f"{weekend.path}/roster") == before


def test_a_missing_page_is_a_page(desk):
    assert "Nothing here" in desk.open("/desk/events/nowhere").words


def test_an_event_that_is_moved_keeps_its_join_codes_and_says_so(desk, api, weekend):
    code = weekend.join_code("marshal", "axis")["code"]
    file = desk.open(f"/desk{weekend.path}/export").reply.data
    api.call("DELETE", weekend.path)
    desk.open("/desk").press("Import the event", file=(BytesIO(file), "event.json"))
    assert "1 join code came with it" in desk.words
    assert api.with_token(None).post("/join", {"code": code})["device"]["id"].startswith("marshal.axis.")


def test_an_event_that_is_moved_after_its_codes_expired_says_that_it_has_none(desk, api, weekend, monkeypatch):
    weekend.join_code("referee")
    file = desk.open(f"/desk{weekend.path}/export").reply.data
    api.call("DELETE", weekend.path)
    next_month = clock.now() + 30 * 86_400_000
    monkeypatch.setattr(clock, "now", lambda: next_month)
    assert api.post("/event-imports", file=("event.json", file))["note"].startswith("No join code came with it.")
