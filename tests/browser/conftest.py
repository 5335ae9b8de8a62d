import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.phones import Phone
from tests.service import Weekend

pytest.register_assert_rewrite("tests.browser.legibility")
# Patience for a loaded machine. It costs a passing test nothing.
expect.set_options(timeout=30_000)


@pytest.fixture
def playwright():
    # Not shared between tests, because it keeps an event loop running in the thread.
    with sync_playwright() as running:
        yield running


@pytest.fixture
def new_phone(playwright, tmp_path):
    """Makes phones. An uncaught error or a breach of the content security policy on any of them fails the test."""
    phones = []

    def make(fake_clock=False, **options):
        phones.append(Phone(playwright, tmp_path / f"phone-{len(phones)}", **options))
        if fake_clock:
            # Not later, because it passes through 1970 as it is installed, and a running app may see that jump.
            phones[-1].page.clock.install()
        return phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def weekend(server):
    """An event on a real server, which the test may stop and start."""
    return Weekend(server.organiser())
