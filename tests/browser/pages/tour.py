"""Finds screens by following links, so that a new one is visited with no list to keep."""

import re
from urllib.parse import urlsplit

from tests.browser.pages.legibility import wait_until_drawn

_LINKS = "[...document.querySelectorAll('a[href]:not([download])')].map((link) => link.href)"
_CHANGE_HASH = """(address) => new Promise((done) => {
  addEventListener("hashchange", () => requestAnimationFrame(() => setTimeout(done)), {once: true});
  location.href = address;
})"""
# Addresses that differ only in these parts lead to one screen with other contents.
_ALIKE = (
    (r"\?.*", ""),
    (r"(reference|log|vehicles|chart|codes|members|plan/orders|#/map)/.+", r"\1/*"),
    (r"rulings/(?!recorded)[^/]+$", "rulings/*"),
    (r"(tabletop/?#/[^/]+)/(?!reference|rolls).+", r"\1/*"),
    (r"[0-9a-f-]{16,}", "*"),
)
_DOWNLOAD = re.compile(r"/export|/api/")


def screen_of(address):
    """Such as "/#/mines/*"."""
    screen = address.removeprefix("://".join(urlsplit(address)[:2]))
    for pattern, replacement in _ALIKE:
        screen = re.sub(pattern, replacement, screen)
    return screen


def open_address(page, address):
    if address == page.url:
        return
    if "#" in address and address.partition("#")[0] == page.url.partition("#")[0]:
        page.evaluate(_CHANGE_HASH, address)
    else:
        assert page.goto(address).ok, address
    wait_until_drawn(page)


def tour(page, within, *unlinked):
    """Opens one of each screen whose address starts with `within`, from where the page is, and yields its name."""
    waiting, seen = [page.url, *(within + rest for rest in unlinked)], set()
    for address in waiting:
        if screen_of(address) not in seen:
            seen.add(screen_of(address))
            open_address(page, address)
            yield screen_of(address)
            links = (link if "#/" in link else link.partition("#")[0] for link in page.evaluate(_LINKS))
            waiting += [link for link in links if link.startswith(within) and not _DOWNLOAD.search(link)]
