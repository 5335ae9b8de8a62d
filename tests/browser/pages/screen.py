"""What every screen of the field app has: the banner, the tabs, the keypad and the camera."""

from playwright.sync_api import expect

from tests.browser.pages.view import View, by_css, by_role, says, tap

_SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_COUNT_WAKE_LOCKS = """window.locks = 0;
navigator.wakeLock.request = async () => (window.locks++, {release: async () => window.locks--})"""
_ALL_FETCHED = """({field}) => field.all.every(
  (name) => performance.getEntriesByName(`${location.origin}/static/${name}`).length
)"""
_UNCOVERED = """(control) => {
  const {x, y, width, height} = control.getBoundingClientRect();
  return [y + 1, y + height - 1].every((edge) => document.elementsFromPoint(x + width / 2, edge)
    .find((top) => !top.matches(".tap-cover"))?.closest("button") === control);
}"""


def visit(page, route):
    """Goes to a screen, such as "log" or "gate/unit", without reloading."""
    page.evaluate("(route) => { location.hash = `#/${route}` }", route)


def join_by_link(page, link, name=""):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    tap(page, "Join")
    expect(page.get_by_role("heading", level=1)).not_to_have_text("Join an event")
    says(page.get_by_role("banner"), "news just now")


def is_uncovered(button):
    return button.evaluate(_UNCOVERED)


class Screen(View):
    route = ""
    banner = by_role("banner")
    unsent_count = by_css(".band-sync strong")
    undo_bar = by_role("complementary", name="Last record")
    last_scan = by_role("region", name="Last scan")
    camera = by_css("video")

    @property
    def tabs(self):
        return self.page.get_by_role("navigation", name="Main").get_by_role("link")

    def join(self, weekend, role, name="", url=None):
        """A marshal joins the Allied CCP. `url` is the server by another name."""
        code = weekend.join_code(role, "allied" if role == "marshal" else None)["code"]
        join_by_link(self.page, f"{url or weekend.api.client}/#/join/{code}", name)
        return self

    def open(self, *parts):
        """Goes to this screen by its address, or to a page under it."""
        visit(self.page, "/".join([self.route, *parts]))
        return self

    def go_to(self, screen, *parts):
        return screen(self.phone).open(*parts)

    def tap_to(self, screen, *names):
        self.tap(*names)
        return screen(self.phone)

    def enter(self, number):
        """Types a tag's number on the keypad: its digits and one more tap."""
        self.tap(*number, "OK")

    def pick(self, button, number):
        """Answers a button that asks for a tag."""
        self.tap(button)
        self.enter(number)

    def dismiss_refusal(self, *words):
        says(self.dialog, *words)
        tap(self.dialog, "OK")

    def lose_signal(self, server):
        self.phone.wait_until_cached()
        server.stop()

    def regain_signal(self, server):
        server.start()
        self.reload()
        self.wait_until_sent()

    def sync(self):
        """Saves the wait for the next poll: the app syncs when it comes into view."""
        self.set_hidden(False)

    def wait_until_sent(self):
        says(self.banner, "All sent")

    def wait_until_every_script_is_fetched(self):
        assets = self.page.evaluate("fetch('/static/assets.json').then((reply) => reply.json())")
        self.page.wait_for_function(_ALL_FETCHED, arg=assets)

    def set_hidden(self, hidden):
        self.page.evaluate(_SET_HIDDEN, hidden)

    def count_wake_locks(self):
        """Call before the app is opened."""
        self.page.add_init_script(_COUNT_WAKE_LOCKS)
        return self

    def holds_wake_locks(self, count):
        self.page.wait_for_function("(wanted) => locks === wanted", arg=count)

    def has_camera_on(self, on):
        expect(self.camera).to_be_attached()
        self.page.wait_for_function("(on) => document.querySelector('video').srcObject?.active === on", arg=on)

    def resize(self, width, height, text_percent=100):
        self.page.set_viewport_size({"width": width, "height": height})
        self.html.evaluate("(html, percent) => { html.style.fontSize = `${percent}%` }", text_percent)

    def scroll_to_top(self):
        self.page.evaluate("scrollTo(0, 0)")
