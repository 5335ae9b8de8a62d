from functools import partial

import pytest

from tests.support.desk_client import Visitor
from tests.web.reports.sample_day import Day
from umpire.services import clock


@pytest.fixture
def new_day(api, monkeypatch):
    return partial(Day, api, lambda now: monkeypatch.setattr(clock, "now", lambda: now))


@pytest.fixture
def day(new_day):
    return new_day()


@pytest.fixture
def desk(client, day):
    """The organiser, signed in and on the day's overview."""
    return Visitor(client).open(f"/desk{day.path}").press("Sign in", code=day.api.token)
