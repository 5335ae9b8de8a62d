"""The demo as a visitor meets it: by the links that `umpire serve --demo` prints."""

import re

from playwright.sync_api import expect

from tests.browser.field_app import tap


def printed_link(server, role):
    return re.search(rf"{role}\W+(http\S+)", server.output.read_text())[1]


def join_demo(page, server, role):
    page.goto(printed_link(server, role))
    tap(page, "Join")
    expect(page.get_by_role("banner")).to_contain_text("news just now")
    return page


def open_demo_desk(page, server):
    page.goto(printed_link(server, "Organiser"))
    with page.expect_navigation():
        tap(page, "Sign in")
    return page
