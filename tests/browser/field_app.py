"""The steps that tests/released/keep.py takes in the field app. Tests use the page objects."""

from tests.browser.pages.ccp import Ccp
from tests.browser.pages.screen import visit
from tests.browser.pages.view import tap

__all__ = ["book_in", "tap", "visit"]


def book_in(phone, tag, name):
    Ccp(phone).scan(tag, name)
