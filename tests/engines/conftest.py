from contextlib import ExitStack

import pytest

from tests.browser.thread_server import ThreadServer
from tests.engines.browsers import Firefox, WebKit
from tests.engines.phone import Phone

# WebKitGTK's driver now and then stops answering for good. Only that is tried again, in a new browser.
WEBKIT = pytest.param(WebKit, marks=pytest.mark.flaky(reruns=2, only_rerun="ReadTimeoutError"), id="webkit")


@pytest.fixture(params=[WEBKIT, pytest.param(Firefox, id="firefox")])
def browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("engine")) as running:
        yield running


@pytest.fixture
def new_phone(app, browser, tmp_path):
    """Each phone has a port of its own, and so its own storage. They take turns in the one window."""
    with ExitStack() as servers:
        yield lambda site=app: Phone(browser, servers.enter_context(ThreadServer(site)), tmp_path)
