from contextlib import ExitStack

import pytest

from tests.browser.thread_server import ThreadServer
from tests.engines.browsers import Firefox, WebKit
from tests.engines.phone import Phone


@pytest.fixture(scope="package", params=[WebKit, Firefox], ids=["webkit", "firefox"])
def browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("engine")) as running:
        yield running


@pytest.fixture
def new_phone(app, browser, tmp_path):
    """Each phone has a port of its own, and so its own storage. They take turns in the one window."""
    with ExitStack() as servers:
        yield lambda site=app: Phone(browser, servers.enter_context(ThreadServer(site)), tmp_path)
        browser.driver.get("about:blank")
