"""A phone for browser tests: Chromium at 360 px, with a profile that outlives it and a fake camera."""

import os
import shutil

import qrcode
from PIL import Image

WIDTH, HEIGHT = 640, 480
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
# The first line is Chromium's own toolbar, which is two thirds of the cost of a launch. Giving this flag replaces
# Playwright's list, so the rest repeats what matters there.
_UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,MediaRouter,LensOverlay,OptimizationHints,"
    "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)


def chromium_path():
    """None means Playwright's own download."""
    found = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("CHROMIUM") or next(filter(None, found), None)


def qr_image(text):
    return qrcode.make(text, box_size=8).get_image()


def write_film(file, images, frames_a_second=10):
    """The video that the fake camera plays in a loop. No images is an empty view."""
    with file.open("wb") as film:
        film.write(f"YUV4MPEG2 W{WIDTH} H{HEIGHT} F{frames_a_second}:1 Ip A1:1 C420jpeg\n".encode())
        for image in images or [Image.new("L", (1, 1), 200)]:
            frame, picture = Image.new("L", (WIDTH, HEIGHT), 200), image.convert("L")
            picture.thumbnail((WIDTH, HEIGHT))
            frame.paste(picture, ((WIDTH - picture.width) // 2, (HEIGHT - picture.height) // 2))
            film.write(b"FRAME\n" + frame.tobytes() + b"\x80" * (WIDTH * HEIGHT // 2))


class Phone:
    def __init__(self, playwright, folder, *, args=(), **options):
        """`args` go to Chromium, and `options` to Playwright's `launch_persistent_context`."""
        folder.mkdir()
        self.playwright, self.folder, self.args, self.options = playwright, folder, args, options
        self.film = folder / "camera.y4m"
        self.faults = []
        self.show()
        self.launch()

    def launch(self):
        camera = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={self.film}"]
        self.context = self.playwright.chromium.launch_persistent_context(
            self.folder / "profile",
            executable_path=chromium_path(),
            args=[*camera, "--disable-gpu", "--disable-quic", f"--disable-features={_UNWANTED}", *self.args],
            **{**PHONE, "permissions": ["camera"], **self.options},
        )
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on("console", self._note_blocked_content)
        self.page = self.context.pages[0]

    def _note_blocked_content(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def relaunch(self, url):
        """A cold start on the same storage."""
        self.context.close()
        self.launch()
        self.page.goto(url)
        return self.page

    def show(self, *things, frames_a_second=10):
        """Puts QR texts or images before the camera. It sees them when it is next turned on."""
        fresh = self.film.with_suffix(".new")
        write_film(fresh, [qr_image(each) if isinstance(each, str) else each for each in things], frames_a_second)
        fresh.replace(self.film)

    def wait_until_cached(self):
        self.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
