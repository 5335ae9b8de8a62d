"""The organiser's desk, which these tests work by keyboard."""

import time

import pypdfium2
from playwright.sync_api import expect

from tests.browser.pages.view import View, by_css, by_role, picture_of, read_code


class Desk(View):
    message = by_role("status")
    heading = by_role("heading")
    images = by_role("img")
    checkboxes = by_role("checkbox")
    sections = by_css(".sections a")
    tags = by_css("[data-tag]")

    def __init__(self, phone, url, check_pages=True):
        """With `check_pages`, each page that `press` or `turn_to` leads to must be legible."""
        super().__init__(phone)
        self.url, self.check_pages = url, check_pages

    def open(self, path=""):
        self.page.goto(f"{self.url}/desk{path}")
        return self

    def sign_in(self, token):
        self.fill("token or code", token)
        self.press("Sign in")

    def sign_in_by_link(self, link):
        self.page.goto(link)
        self.press("Sign in")
        return self

    def sign_in_to(self, weekend):
        return self.sign_in_by_link(f"{self.url}/desk/sign-in?code={weekend.api.token}&next=/desk{weekend.path}")

    def press(self, *names):
        """Works each link or button in turn."""
        for name in names:
            self._follow(self.main.get_by_role("button", name=name).or_(self.main.get_by_role("link", name=name)).first)

    def turn_to(self, section):
        self._follow(self.page.get_by_role("navigation", name="This event").get_by_role("link", name=section))
        return self.main

    def _follow(self, target):
        with self.page.expect_navigation():
            target.press("Enter")
        if self.check_pages:
            self.is_legible()

    def unfold(self, summary):
        self.page.locator("summary", has_text=summary).press("Enter")

    def tab_to(self, target):
        for _ in range(30):
            self.page.keyboard.press("Tab")
            if target.evaluate("(target) => target === document.activeElement"):
                break
        expect(target).to_be_focused()
        expect(target).not_to_have_css("outline-style", "none")

    def turn_to_until(self, section, pattern):
        """For what phones send in their own time."""
        deadline = time.monotonic() + 60
        while not pattern.search(shown := self.turn_to(section).inner_text()):
            assert time.monotonic() < deadline, shown

    def preview_list(self, file):
        self.press("Add a list")
        self.field("Spreadsheet").set_input_files(file)
        self.press("Preview")

    def add_scenario(self, name, starts):
        """Ends on the form of its rules."""
        self.turn_to("Scenarios")
        self.fill("Name", name)
        expect(self.field("Starts")).to_have_attribute("type", "datetime-local")
        self.fill("Starts", starts)
        self.press("Create the scenario", "Change the rules")

    def record_approval(self, officer):
        self.fill("Operations Officer's name", officer)
        self.press("Record approval")

    def read_join_code(self, post):
        self.unfold(post)
        return read_code(self.image(post))

    def printed_tag(self, weekend, name):
        self.page.set_extra_http_headers({"Authorization": f"Bearer {weekend.api.token}"})
        self.page.goto(f"{self.url}/api/v1{weekend.path}/tags")
        self.page.emulate_media(media="print")
        picture = picture_of(self.page.locator(f"[data-tag='{weekend.tags[name]}']"))
        self.page.emulate_media(media="screen")
        self.page.set_extra_http_headers({})
        return picture

    def print(self, **options):
        return pypdfium2.PdfDocument(self.page.pdf(**options))

    def printed_text(self):
        return [sheet.get_textpage().get_text_bounded() for sheet in self.print(format="Letter")]

    def ccp_panel(self, name):
        return self.page.locator("section", has_text=name)

    def tick(self, name):
        self.page.get_by_role("checkbox", name=name).check()

    def sign_out_everyone(self):
        while self.checkboxes.count():
            for man in self.page.locator(".unit").first.get_by_role("checkbox").all():
                man.press("Space")
            self.press("Sign out those ticked")
