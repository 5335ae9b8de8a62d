"""What a phone must download before its first screen shows: in each role, and with no event."""

import gzip
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tests.bench.table import Row
from tests.browser.pages.screen import Screen
from tests.browser.phones import Phone
from tests.service import LiveServer, Weekend
from umpire.web.assets import BUILT

ROLES = ("marshal", "referee", "medic", "gate")
# The decoder is asked for as the screen mounts, and the screen does not wait for it.
_LOADED_FIRST = """
window.loadedFirst = new Promise((done) => new MutationObserver(() => {
  if (document.querySelector("main h1")) done(performance.getEntriesByType("resource").map((entry) => entry.name));
}).observe(document, {subtree: true, childList: true}));
"""


def _kilobytes(urls):
    files = {BUILT / urlsplit(url).path.rpartition("/")[2] for url in urls}
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.suffix in (".js", ".css")) / 1000


def for_each_role(folder):
    sizes = {}
    with LiveServer(folder / "data") as server, sync_playwright() as playwright:
        weekend = Weekend(server.organiser())
        for role in ROLES:
            phone = Phone(playwright, folder / role)
            Screen(phone).join(weekend, role).page.add_init_script(_LOADED_FIRST)
            phone.page.reload()
            sizes[role] = _kilobytes(phone.page.evaluate("loadedFirst"))
            phone.context.close()
        phone = Phone(playwright, folder / "alone")
        phone.page.add_init_script(_LOADED_FIRST)
        phone.page.goto(server.url)
        sizes["no event"] = _kilobytes(phone.page.evaluate("loadedFirst"))
        Screen(phone).tap("Run a CCP")
        Screen(phone).control("Dead time").wait_for()
        phone.page.goto(server.url)
        sizes["own CCP"] = _kilobytes(phone.page.evaluate("loadedFirst"))
        phone.context.close()
    detail = ", ".join(f"{role} {size:.1f}" for role, size in sizes.items())
    return [Row("First screen's scripts and styles, gzipped", max(sizes.values()), "kB", at_most=60, detail=detail)]
