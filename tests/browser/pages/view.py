"""What every page has: controls to tap, fields to fill and text to read."""

import io
import re

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.pages.legibility import check_screen

TIME = re.compile(r"\d\d:\d\d")
LIVE_REGIONS = "[aria-live], [role=status], [role=alert]"
_RECORD_SPEECH = f"""window.spoken = [];
new MutationObserver((changes) => {{
  const nodes = changes.flatMap((change) => change.type === "characterData" ? [change.target] : [...change.addedNodes]);
  for (const node of nodes) {{
    const element = node instanceof Element ? node : node.parentElement;
    const regions = element?.closest("{LIVE_REGIONS}") ? [node] : element?.querySelectorAll("[role=alert]") ?? [];
    for (const region of regions) spoken.push(region.textContent);
  }}
}}).observe(document, {{ childList: true, characterData: true, subtree: true }})"""


def by_role(role, **options):
    return property(lambda view: view.page.get_by_role(role, **options))


def by_css(selector):
    return property(lambda view: view.page.locator(selector))


def control(scope, name):
    """The button or link with exactly this name, in a page or a part of one."""
    return scope.get_by_role("button", name=name, exact=True).or_(scope.get_by_role("link", name=name, exact=True))


def tap(scope, *names):
    """One tap for each name, so a test's count of taps is its count of names."""
    for name in names:
        control(scope, name).click()


def says(element, *parts):
    """Waits until the element holds these texts or patterns, in this order."""
    patterns = (re.escape(part) if isinstance(part, str) else part.pattern for part in parts)
    expect(element).to_contain_text(parts[0] if len(parts) == 1 else re.compile(".*".join(patterns), re.S))


def picture_of(element, **options):
    return Image.open(io.BytesIO(element.screenshot(**options)))


def read_code(element):
    return zxingcpp.read_barcode(picture_of(element)).text


class View:
    html = by_css("html")
    main = by_role("main")
    title = by_role("heading", level=1)
    dialog = by_role("dialog")
    alert = by_role("alert")
    article = by_role("article")
    # What a screen reader was last told.
    heard = by_css(".unseen[role=status]")
    # The sentence that a ruling ends in.
    call = by_css(".call")

    def __init__(self, phone):
        self.phone = phone

    @property
    def page(self):
        return self.phone.page

    def control(self, name):
        return control(self.page, name)

    def button(self, part_of_name):
        return self.page.get_by_role("button", name=part_of_name)

    def link(self, part_of_name):
        return self.page.get_by_role("link", name=part_of_name)

    def field(self, label, **options):
        return self.page.get_by_label(label, **options)

    def switch(self, name):
        return self.page.get_by_role("switch", name=name)

    def region(self, name):
        return self.page.get_by_role("region", name=name)

    def image(self, name):
        return self.page.get_by_role("img", name=name)

    def table_row(self, name):
        return self.page.get_by_role("row", name=name)

    def list_items(self, words=""):
        return self.main.get_by_role("listitem").filter(has_text=words)

    def text(self, words, **options):
        return self.page.get_by_text(words, **options)

    def tap(self, *names):
        tap(self.page, *names)

    def double_tap(self, target, pointer="mouse", gap_ms=60):
        target.click(trial=True)
        box = target.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        press = self.page.touchscreen.tap if pointer == "touch" else self.page.mouse.click
        # A loaded machine stretches the gap, so the tap guard's time is stretched too.
        self.phone.set_animation_rate(0.1)
        press(*spot)
        self.page.wait_for_timeout(gap_ms)
        press(*spot)
        self.phone.set_animation_rate()

    def fill(self, label, value):
        self.field(label).fill(value)

    def unfold(self, summary):
        self.page.locator("summary", has_text=summary).click()

    def download(self, name):
        """Gives the path of the file."""
        with self.page.expect_download() as saving:
            self.tap(name)
        return saving.value.path()

    def reload(self):
        self.page.reload()

    def shows(self, words):
        expect(self.text(words)).to_be_visible()

    def offers(self, name):
        expect(self.control(name)).to_be_visible()

    def does_not_offer(self, name):
        expect(self.control(name)).to_have_count(0)

    def has_disabled(self, name):
        expect(self.control(name)).to_be_disabled()

    def is_legible(self):
        check_screen(self.page)

    def announces_once(self, words):
        says(self.heard, words)
        expect(self.page.locator(LIVE_REGIONS).filter(has_text=words)).to_have_count(1)

    def record_speech(self):
        """Call before the page is opened."""
        self.page.add_init_script(_RECORD_SPEECH)
        return self

    def speaks_call_once(self, words, *then_tapping):
        """Neither the taps nor the passing seconds repeat the call. It needs `record_speech` and a fake clock."""
        says(self.call, words)
        call = self.call.text_content().strip()
        expect(self.heard).to_have_text(call)
        self.tap(*then_tapping)
        self.page.clock.run_for(2000)
        assert [spoken for spoken in self.page.evaluate("spoken.splice(0)") if words in spoken] == [call]
