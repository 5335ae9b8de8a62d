"""The one step at the CCP that the tests of sync need: something recorded."""

import re

from playwright.sync_api import expect

from tests.browser.field_app import visit


def check_in(phone, tag, name):
    visit(phone.page, "more")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("More")
    phone.show(tag)
    visit(phone.page, "ccp")
    expect(phone.page.get_by_role("main")).to_contain_text(re.compile(f"{name}.*Back in at", re.S | re.I))
