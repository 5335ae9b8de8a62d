"""Every role against every route. The table is written out here, so a new route fails until someone decides on it."""

import re

import pytest

from tests.service import Weekend

OWNER = {"owner"}
ORGANISERS = OWNER | {"organiser"}
REFEREES = ORGANISERS | {"referee"}
STAFF = REFEREES | {"marshal", "medic", "gate"}
ANYONE = STAFF | {"no token", "wrong token", "revoked", "another event's organiser"}

TABLE = [
    (
        ANYONE,
        "GET /openapi.json",
        "GET /rulings",
        "POST /rulings/*/*",
        "GET /rulebooks/*",
        "GET /rulebooks/*/reference",
    ),
    (ANYONE, "POST /odds/*/*", "POST /join", "POST /handovers", "POST /events/E/tokens"),
    (STAFF, "GET /events/E", "GET /events/E/setup", "GET /events/E/roster", "GET /events/E/scenarios"),
    (STAFF, "GET /events/E/actions", "POST /events/E/actions", "GET /events/E/records", "POST /events/E/records"),
    (STAFF, "GET /scenarios/S", "GET /scenarios/S/state", "GET /scenarios/S/actions", "POST /scenarios/S/actions"),
    (STAFF, "PUT /events/E/readiness", "GET /events/E/kept-columns"),
    (ORGANISERS, "DELETE /events/E/kept-columns"),
    (STAFF, "GET /events/E/map", "GET /events/E/map/pins"),
    (ORGANISERS, *(f"{method} /events/E/map{path}" for method in ("PUT", "DELETE") for path in ("", "/pins/*"))),
    (STAFF, "POST /events/E/absent"),
    (ORGANISERS, "GET /events/E/absent", "POST /events/E/absent/take-back", "POST /events/E/absent/leave-out"),
    (REFEREES, "GET /events/E/devices", "GET /scenarios/S/plan", "PUT /scenarios/S/plan"),
    (ORGANISERS | {"another event's organiser"}, "GET /events"),
    (ORGANISERS | {"another event's organiser"}, "GET /house-rules", "POST /house-rules", "DELETE /house-rules/*"),
    (
        ORGANISERS | {"another event's organiser"},
        "GET /house-rules/*",
        "GET /house-rules/*/file",
        "PUT /house-rules/*/file",
    ),
    (STAFF, "GET /scenarios/S/reference", "POST /scenarios/S/rulings/*"),
    (ORGANISERS, "PATCH /events/E", "DELETE /events/E", "GET /events/E/export"),
    (ORGANISERS, "POST /events/E/roster", "POST /events/E/roster/preview", "POST /events/E/spares"),
    (ORGANISERS, "POST /events/E/members", "PATCH /events/E/members/*", "DELETE /events/E/members/*"),
    (ORGANISERS, "GET /events/E/tags", "GET /events/E/hand-out"),
    (ORGANISERS, "POST /events/E/scenarios", "PATCH /scenarios/S", "DELETE /scenarios/S"),
    (ORGANISERS, "GET /events/E/join-codes", "POST /events/E/join-codes", "DELETE /events/E/join-codes/*"),
    (ORGANISERS, *(f"POST /events/E/devices/{verb}" for verb in ("rename", "revoke", "reinstate", "readmit"))),
    (STAFF, "GET /scenarios/S/briefing", "GET /scenarios/S/board"),
    (ORGANISERS, "PUT /scenarios/S/board/score"),
    (REFEREES, "GET /events/E/roll-call", "GET /events/E/report", "GET /events/E/timeline"),
    (ORGANISERS, "GET /events/E/exports/log", "GET /events/E/exports/roster"),
    (OWNER, "POST /events", "POST /event-imports", "POST /handover-codes"),
]
ALLOWED = {route: callers for callers, *routes in TABLE for route in routes}


def routes_under(app, prefix):
    for rule in app.url_map.iter_rules():
        if rule.rule.startswith(prefix):
            path = rule.rule.removeprefix(prefix).replace("<id:event_id>", "E").replace("<id:scenario_id>", "S")
            for method in rule.methods - {"HEAD", "OPTIONS"}:
                yield f"{method} {re.sub('<[^>]+>', '*', path)}"


def callers_of(weekend, other):
    roles = ("organiser", "referee", "marshal", "medic", "gate")
    tokens = {role: weekend.join(role, "allied" if role == "marshal" else None)["token"] for role in roles}
    revoked = weekend.join("organiser")
    weekend.api.post(f"{weekend.path}/devices/revoke", {"device": revoked["device"]["id"]})
    strangers = {"no token": None, "wrong token": "ump_wrong", "revoked": revoked["token"]}
    return {
        **strangers,
        "another event's organiser": other.join("organiser")["token"],
        **tokens,
        "owner": weekend.api.token,
    }


@pytest.mark.stateless
def test_the_table_names_every_route(app):
    assert set(routes_under(app, "/api/v1")) == set(ALLOWED)


def test_each_role_reaches_its_routes_and_no_others(api, client):
    weekend, other = Weekend(api), Weekend(api)
    callers = callers_of(weekend, other)
    # Deleting comes last, because it takes the scenario and then the event away.
    for route in sorted(ALLOWED, key=lambda route: (route == "DELETE /events/E", route.startswith("DELETE"))):
        method, path = route.replace("/E", f"/{weekend.event}").replace("/S", f"/{weekend.scenario}").split()
        statuses = {
            name: client.open(
                f"/api/v1{path.replace('*', 'x')}",
                method=method,
                headers={"Authorization": f"Bearer {token}"} if token else {},
            ).status_code
            for name, token in sorted(callers.items(), key=lambda caller: caller[0] in ORGANISERS)
        }
        assert max(statuses.values()) < 500, route
        assert {name for name, status in statuses.items() if status not in (401, 403)} == ALLOWED[route], route
