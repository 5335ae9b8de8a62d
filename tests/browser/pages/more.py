"""Joining, and the screens under More."""

from tests.browser.pages.screen import Screen
from tests.browser.pages.view import by_css

_LOOK_FOR_UPDATE = """async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") await new Promise((changed) => worker.onstatechange = changed);
  return worker.state;
}"""


class Join(Screen):
    def open_in_safari(self, url):
        # Safari on an iPhone is the one browser that says it is not a Home Screen app.
        self.page.add_init_script("navigator.standalone = false")
        self.page.goto(url)
        return self

    def type_code(self, code):
        self.fill("Join code", code)
        self.tap("Join")


class More(Screen):
    route = "more"


class Practice(Screen):
    route = "practice"

    def stop(self):
        self.tap("Practice. Stop before the battle.", "Stop practising")


class Readiness(Screen):
    route = "readiness"
    body = by_css("body")

    @property
    def summary(self):
        return self.main.get_by_role("status").first

    def look_for_update(self):
        """Gives the state in which the new service worker ends."""
        return self.page.evaluate(_LOOK_FOR_UPDATE)
