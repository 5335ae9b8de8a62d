import copy
import re

import pytest
import requests

from tests.service import Api, LiveServer, Weekend
from tests.support.load import Writers
from umpire.services.lockout import WRONG_GUESSES


@pytest.fixture(scope="module")
def hosts(tmp_path_factory, new_postgresql_database):
    url = new_postgresql_database()
    first, second = (LiveServer(tmp_path_factory.mktemp("host") / "data", database_url=url, workers=2) for _ in "12")
    with first, second:
        yield first, second


def test_a_reader_misses_nothing_while_two_servers_take_writes(hosts):
    weekend = Weekend(hosts[0].organiser())
    elsewhere = copy.copy(weekend)
    elsewhere.api = Api(hosts[1].url, weekend.api.token)
    seen, cursor = [], ""

    def follow(reader):
        nonlocal cursor
        page = reader.api.get(f"/scenarios/{weekend.scenario}/actions?after={cursor}")
        cursor = page["cursor"]
        seen.extend(each["id"] for each in page["actions"])
        return page["more"]

    with Writers([weekend, elsewhere]) as writers:
        for _ in range(40):
            writers.wait_for(5)
            follow(weekend)
            follow(elsewhere)
    while follow(weekend):
        pass
    assert sorted(seen) == sorted(writers.acknowledged)


def test_a_sign_in_and_the_count_of_wrong_guesses_hold_on_both(hosts):
    weekend = Weekend(hosts[0].organiser())
    with requests.Session() as browser:
        form = browser.get(f"{hosts[0].url}/desk/sign-in").text
        csrf = re.search(r'name="csrf_token" value="([^"]+)"', form)[1]
        browser.post(f"{hosts[1].url}/desk/sign-in", {"csrf_token": csrf, "code": weekend.api.token})
        assert "Spring Tactical" in browser.get(f"{hosts[0].url}/desk").text

    statuses = [
        Api(hosts[guess % 2].url, None).send("POST", "/join", {"code": "WRONG"})[0]
        for guess in range(2 * WRONG_GUESSES + 1)  # Enough, even if the count starts afresh half-way.
    ]
    assert statuses[:WRONG_GUESSES] == [404] * WRONG_GUESSES
    assert 429 in statuses
