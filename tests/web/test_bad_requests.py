import pytest

from umpire.services.limits import BATCH_BYTES, BODY_BYTES, RateLimit

ASSAULT = "/api/v1/rulings/tmhs/close-assault"


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b'{"attackers": ', 400, "JSON"),
        (b"", 400, "JSON"),
        (b"\xff\xfe\xfd", 400, "JSON"),
        (b"9" * 5000, 400, "JSON"),
        (b"[]", 422, "object"),
        (b"[" * 101 + b"[]" + b"]" * 101, 400, "nested"),
        (b"[" * 50_000, 400, "nested"),
        (b" " * (BODY_BYTES + 1), 413, f"{BODY_BYTES:,}"),
        (b'{"attackers": {"weapons": {"pistol": NaN}}}', 422, "attackers.weapons.pistol"),
        (b'{"\\ud800": 1}', 422, "unknown"),
        (b'{"settings": {"luck": 1}}', 422, "luck"),
    ],
    ids=lambda value: str(value)[:20],
)
@pytest.mark.stateless
def test_a_bad_body_gets_an_error_that_names_the_cause(client, body, status, cause):
    reply = client.post(ASSAULT, data=body, content_type="application/json")
    assert reply.status_code == status
    assert cause in reply.json["message"]


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "cause"),
    [
        ("POST", "/rulings/tmhs/duel", {}, 404, "duel"),
        ("POST", "/rulings/chess/check", {}, 404, "chess"),
        ("GET", "/events/nothing", None, 404, "nothing"),
        ("GET", "/scenarios/nothing/state", None, 404, "nothing"),
        ("GET", "/scenarios/a%00b/state", None, 404, "nothing at"),
        ("PUT", "/events", None, 405, "PUT is not allowed here. Use GET, HEAD, OPTIONS, POST"),
        ("POST", "/events", {"timezone": "UTC"}, 422, "name"),
        ("POST", "/events", {"name": " ", "timezone": "UTC"}, 422, "name"),
        ("POST", "/events", {"name": "a\0", "timezone": "UTC"}, 422, "name"),
        ("POST", "/events", {"name": "x", "timezone": "../etc"}, 422, "time zone"),
        ("POST", "{event}/scenarios", {"name": "x", "starts_at": "noon"}, 422, "starts_at"),
        ("POST", "{event}/scenarios", {"name": "x", "starts_at": "0001-01-01T00:00:00Z"}, 422, "starts_at"),
        ("POST", "{event}/scenarios", {"name": "x", "starts_at": "2026-06-06T09:00:00Z", "settings": []}, 422, "sett"),
        ("POST", "{event}/join-codes", {"role": "marshal"}, 422, "ccp"),
        ("POST", "{scenario}/actions", {"actions": {}}, 422, "list"),
        ("POST", "{scenario}/actions", [], 422, "actions"),
        ("POST", "{scenario}/actions", {"actions": [[]] * 100_001}, 413, "too many"),
        ("POST", "{scenario}/actions", {"actions": ["x" * BATCH_BYTES]}, 413, "too large"),
        ("GET", "{scenario}/actions?after=yesterday", None, 422, "cursor"),
        ("GET", "{scenario}/state?at=noon", None, 422, "at"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_gets_an_error_that_names_the_cause(api, weekend, method, path, body, status, cause):
    got, reply = api.send(method, path.format(event=weekend.path, scenario=f"/scenarios/{weekend.scenario}"), body)
    assert got == status
    assert cause in reply["message"]


@pytest.mark.stateless
def test_a_flood_is_refused_but_never_the_organiser(app, api, weekend):
    medic = api.with_token(weekend.join("medic")["token"])
    app.config["RATE_LIMIT"] = RateLimit(at_once=3, a_second=0.001)
    assert [api.with_token(None).send("GET", "/rulings")[0] for _ in range(4)] == [200, 200, 200, 429]
    assert [medic.send("GET", weekend.path)[0] for _ in range(4)] == [200, 200, 200, 429]
    assert {api.send("GET", path)[0] for path in (weekend.path, "/rulings") * 4} == {200}
