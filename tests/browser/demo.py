"""The links that `umpire serve --demo` prints."""

import re

from tests.browser.pages.screen import join_by_link


def printed_link(server, role):
    return re.search(rf"{role}\W+(http\S+)", server.output.read_text())[1]


def join_demo(page, server, role):
    join_by_link(page, printed_link(server, role))
