"""The map and its pins, by API."""

import io
import json

import pytest
from PIL import Image

from tests.service import action
from tests.support.maps import AREA, add_map, pins_of
from tests.support.pictures import png_claiming, red_corner, saved

PUBLIC, SECRET = {"tent", "barn", "cattle"}, {"bridge", "dump", "mines"}


@pytest.fixture
def weekend(app, weekend):
    return add_map(app, weekend)


def picture(client, token, path, **headers):
    return client.get(f"/api/v1{path}/map", headers={"Authorization": f"Bearer {token}", **headers})


@pytest.mark.slow
@pytest.mark.stateless
def test_a_new_picture_keeps_the_pins_and_a_refusal_keeps_the_picture(api, client, weekend):
    def upload(content):
        return api.send("PUT", f"{weekend.path}/map", file=("misnamed.pdf", content))

    pins, revision = pins_of(weekend), api.get(f"{weekend.path}/setup")["revision"]
    assert upload(saved(red_corner((60, 90)), "WEBP"))[0] == 200
    assert (pins_of(weekend), api.get(f"{weekend.path}/setup")["revision"]) == (pins, revision + 1)
    refusals = [upload(content) for content in (b"", b"words", png_claiming(30_000, 30_000), bytes((40 << 20) + 1))]
    assert [status for status, _ in refusals] == [422, 422, 413, 413]
    assert "40 MB" in refusals[-1][1]["message"]
    assert "40 MB" in upload(bytes(41 << 20))[1]["message"]
    reply = picture(client, weekend.join("medic")["token"], weekend.path)
    assert Image.open(io.BytesIO(reply.data)).size == (60, 90)
    assert picture(client, api.token, weekend.path, **{"If-None-Match": reply.headers["ETag"]}).status_code == 304


def test_removing_the_map_leaves_the_event_as_it_was(api, client, weekend):
    api.call("DELETE", f"{weekend.path}/map")
    assert picture(client, api.token, weekend.path).status_code == 404
    assert api.send("PUT", f"{weekend.path}/map/pins/a", {"kind": "first_aid", "points": [[0, 0]]})[0] == 404
    assert not {"map", "secret_pins"} & set(api.get(f"{weekend.path}/setup?columns=yes&plans=yes"))
    assert "map" not in api.get(f"{weekend.path}/export")["content"]


@pytest.mark.stateless
@pytest.mark.parametrize("role", ["referee", "marshal", "medic", "gate"])
def test_only_referees_get_objectives_and_minefields(api, weekend, role):
    phone = api.with_token(weekend.join(role, "axis" if role == "marshal" else None)["token"])
    secrets = SECRET if role == "referee" else set()
    assert set(pins_of(weekend, phone)) == PUBLIC | secrets
    setup = phone.get(f"{weekend.path}/setup?columns=yes&plans=yes")
    assert [{pin["id"] for pin in pins} for pins in (setup["map"]["pins"], setup["secret_pins"])] == [PUBLIC, secrets]
    # As the app of release 1.0 asks, which passes its whole setup on to any phone.
    assert "Orchard" not in json.dumps(phone.get(f"{weekend.path}/setup"))


@pytest.mark.stateless
def test_a_wrong_pin_is_refused_by_its_field(api, weekend):
    before, spot = pins_of(weekend), [[0.5, 0.5]]
    for field, pin in [
        ("kind", {"kind": "pub", "points": spot}),
        ("points.0.1", {"kind": "first_aid", "points": [[0, 1.5]]}),
        ("points.0", {"kind": "first_aid", "points": [[0]]}),
        ("points", {"kind": "first_aid", "points": AREA}),
        ("points", {"kind": "out_of_bounds", "points": spot}),
        ("points", {"kind": "minefield", "points": AREA[:2]}),
        ("side", {"kind": "minefield", "points": spot, "side": "maquis"}),
        ("side", {"kind": "first_aid", "points": spot, "side": "axis"}),
        ("ccp", {"kind": "ccp", "points": spot}),
        ("ccp", {"kind": "ccp", "points": spot, "ccp": "barn"}),
        ("scenario", {"kind": "first_aid", "points": spot, "scenario": "gone"}),
        ("objective", {"kind": "objective", "points": spot, "scenario": weekend.scenario, "objective": "mill"}),
    ]:
        status, reply = api.send("PUT", f"{weekend.path}/map/pins/tent", pin)
        assert (status, reply["field"]) == (422, field)
    assert pins_of(weekend) == before


def test_a_ccp_has_one_pin_and_a_removed_pin_can_be_sent_back(api, weekend):
    api.call("PUT", f"{weekend.path}/map/pins/again", {"kind": "ccp", "ccp": "allied", "points": [[1, 1]]})
    before = pins_of(weekend)
    assert set(before) == PUBLIC - {"barn"} | SECRET | {"again"}
    removed = api.call("DELETE", f"{weekend.path}/map/pins/mines")
    assert "mines" not in pins_of(weekend)
    api.call("PUT", f"{weekend.path}/map/pins/mines", removed)
    assert pins_of(weekend) == before


def test_a_pin_goes_and_comes_back_with_its_scenario(api, weekend):
    api.call("DELETE", f"/scenarios/{weekend.scenario}")
    assert set(pins_of(weekend)) == PUBLIC | {"mines"}
    api.post(f"{weekend.path}/absent/take-back", {"keys": [f"scenario:{weekend.scenario}"]})
    assert set(pins_of(weekend)) == PUBLIC | SECRET


def test_copies_and_exports_hold_the_map_and_its_pins(api, client, weekend):
    pins, content = pins_of(weekend), picture(client, api.token, weekend.path).data
    path = "/events/" + api.post("/events", {"name": "Again", "timezone": "UTC", "copy_of": weekend.event})["id"]
    [scenario] = api.get(f"{path}/setup")["scenarios"]
    moved = {key: {**pin, "scenario": scenario["id"]} if "scenario" in pin else pin for key, pin in pins.items()}
    assert {pin["id"]: pin for pin in api.get(f"{path}/map/pins")["pins"]} == moved
    assert picture(client, api.token, path).data == content

    export = json.dumps(api.get(f"{weekend.path}/export")).encode()
    api.call("DELETE", weekend.path)
    api.post("/event-imports", file=("event.json", export))
    assert (pins_of(weekend), picture(client, api.token, weekend.path).data) == (pins, content)

    body = {"name": "Sunday", "starts_at": "2030-06-09T09:00:00Z", "copy_of": weekend.scenario}
    copy = api.post(f"{weekend.path}/scenarios", body)["id"]
    assert [pin["objective"] for pin in pins_of(weekend).values() if pin.get("scenario") == copy] == ["bridge", "dump"]


@pytest.mark.stateless
def test_an_incidents_spot_is_as_private_as_its_note(api, client, weekend):
    author, other = (api.with_token(weekend.join("medic")["token"]) for _ in range(2))
    incident = action("incident", note="Fell")
    pin = action("incident_pinned", incident=incident["id"], x=0.123, y=0.5)
    author.post(f"{weekend.path}/actions", {"actions": [incident, pin]})
    meddling = [action("incident_pinned", incident=incident["id"], x=1, y=1), action("undone", action=pin["id"])]
    results = other.post(f"{weekend.path}/actions", {"actions": meddling})["results"]
    assert results[0]["status"] == "accepted"
    assert api.get(f"{weekend.path}/roll-call")["incidents"][0]["spot"] == [0.123, 0.5]
    assert [each["kind"] for each in other.get(f"{weekend.path}/actions")["actions"][:2]] == ["withheld"] * 2
    assert '"x' not in json.dumps(other.get(f"{weekend.path}/records")).replace("\\", "")
    # The app of release 1.0 asks without `plans`, and would relay the spot to anyone.
    phone = {"Authorization": f"Bearer {weekend.join('referee')['token']}", "User-Agent": "Mozilla/5.0"}
    pages = [client.get(f"/api/v1{weekend.path}/records{query}", headers=phone).text for query in ("?plans=yes", "")]
    assert ["incident_pinned" in page for page in pages] == [True, False]
