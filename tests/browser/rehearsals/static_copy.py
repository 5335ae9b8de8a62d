"""Phones on a static copy, under a path of a plain web host."""

from tests.browser.static_host import StaticHost
from tests.browser.thread_server import ThreadServer

# As Chrome does, this passes any file in `canShare`, and shares only some types.
_SHARE_LIKE_CHROME = """window.shared = [];
navigator.canShare = () => true;
navigator.share = async ({files: [file]}) => {
  if (!["text/csv", "text/plain"].includes(file.type)) throw new DOMException("Denied", "NotAllowedError");
  shared.push(await file.text());
}"""


class StaticCopy(ThreadServer):
    def __init__(self, folder):
        super().__init__(StaticHost(folder))
        self.app.publish("club")

    def open_on(self, view):
        view.page.add_init_script(_SHARE_LIKE_CHROME)
        view.page.goto(f"{self.url}/club/")
        return view


def share(view, button):
    """Gives the file that the phone's share sheet got, for `set_input_files`."""
    view.tap(button)
    text = view.page.wait_for_function("shared[0]").json_value()
    return {"name": "shared.txt", "mimeType": "text/plain", "buffer": text.encode()}
