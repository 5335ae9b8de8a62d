"""After any accepted sequence of requests, every page and export still opens."""

import pytest

from tests.support.seeds import scaled
from tests.web.random_requests import RandomRequests
from umpire.battle.features import KINDS
from umpire.fields.times import parse_time
from umpire.services import clock


@pytest.fixture(autouse=True)
def _saturday_noon(monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: parse_time("2026-06-06T12:00:00-05:00"))


def every_address(requests):
    for rule in requests.rules("GET"):
        for address in requests.addresses(rule):
            if address.endswith("/timeline"):
                yield from (
                    f"{address}?who={member['number']}"
                    for member in requests.setup["people"][:3] + requests.setup["vehicles"][:1]
                )
            else:
                yield address
            if "/api/" in address and "/exports/" in address:
                yield f"{address}?format=xlsx"


@pytest.mark.parametrize("seed", range(scaled(4)))
def test_every_page_and_export_opens(app, client, desk, weekend, seed):
    weekend.api.call("PATCH", f"/scenarios/{weekend.scenario}", {"starts_at": "2026-06-06T09:00:00-05:00"})
    requests = RandomRequests(app, weekend, desk, seed)
    # The server draws its own ids, so one seed does not always have the same number of requests accepted.
    for sent in range(600):
        requests.send_one()
        if sent >= 60 and len(requests.actions) > 50 and len(requests.accepted) > 5:
            break
    assert len(requests.actions) > 50
    assert len(requests.accepted) > 5
    requests.record(KINDS)

    token = {"Authorization": f"Bearer {weekend.api.token}"}
    for address in every_address(requests):
        reply = client.get(
            address, headers=token if "/api/" in address else {"Accept": "text/html"}, follow_redirects=True
        )
        # A join code may have been withdrawn, and the map, a pin or an incident removed.
        removable = "/codes/" in address or "/map/" in address or address == f"/api/v1{weekend.path}/map"
        assert reply.status_code == 200 or (reply.status_code == 404 and removable), (address, reply.data[-300:])
        assert reply.data
        assert reply.request.path != "/desk/sign-in"
