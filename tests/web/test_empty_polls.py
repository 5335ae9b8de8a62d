"""A poll with nothing new is answered before Flask, exactly as the route would answer it."""

import pytest
from flask import request_started

from tests.service import Weekend, action
from umpire.services import clock
from umpire.services.limits import RateLimit

pytestmark = pytest.mark.stateless


@pytest.fixture
def poll(app, weekend, monkeypatch):
    """Gives the reply, and whether Flask made it."""
    now = clock.now()
    monkeypatch.setattr(clock, "now", lambda: now)
    weekend.record(action("paused"))
    cursor = weekend.api.get(f"{weekend.path}/records")["cursor"]

    def ask(token, query="plans=yes&", **headers):
        seen = []
        with request_started.connected_to(lambda _app: seen.append(True), app):
            path = f"/api/v1{weekend.path}/records?{query}after={cursor}"
            reply = app.test_client().get(path, headers={"Authorization": f"Bearer {token}", **headers})
        return reply, bool(seen)

    return ask


def test_the_quick_reply_is_the_routes_own(weekend, poll):
    token = weekend.join("medic")["token"]
    (quick, by_flask), (usual, usual_by_flask) = poll(token), poll(token, "other=1&")
    assert (by_flask, usual_by_flask) == (False, True)
    assert (quick.status, quick.data, sorted(quick.headers)) == (usual.status, usual.data, sorted(usual.headers))


def test_news_another_origin_and_the_old_app_go_to_the_route(weekend, poll):
    token = weekend.join("referee")["token"]
    assert poll(token, Origin="https://club.example")[0].headers["Access-Control-Allow-Origin"] == "*"
    assert poll(token, "", **{"User-Agent": "Mozilla/5.0"})[1]
    weekend.record(action("resumed"))
    assert len(poll(token)[0].json["records"]) == 1


def test_a_poll_that_the_route_refuses_is_refused(app, weekend, poll):
    revoked, busy = weekend.join("medic"), weekend.join("medic")
    weekend.api.post(f"{weekend.path}/devices/revoke", {"device": revoked["device"]["id"]})
    stranger = Weekend(weekend.api).join("referee")
    assert [poll(token)[0].status_code for token in ("wrong", revoked["token"], stranger["token"])] == [401, 401, 403]
    app.config["RATE_LIMIT"] = RateLimit(at_once=2, a_second=0.001)
    assert [poll(busy["token"])[0].status_code for _ in range(3)] == [200, 200, 429]
