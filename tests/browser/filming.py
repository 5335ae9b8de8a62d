"""Filming one phone's moving code, for another phone's fake camera."""

import re

from PIL import Image, ImageOps

# The code moves eight times a second, and the test need not wait for that.
HURRY = "() => { const every = setInterval; window.setInterval = (task, ms) => every(task, ms === 125 ? 5 : ms); }"
_FILM = """(count) => new Promise((done) => {
  const code = document.querySelector(".qr-code"), frames = [];
  new MutationObserver(() => {
    frames.push([code.viewBox.baseVal.width, code.firstChild.getAttribute("d")]);
    if (frames.length === count) done(frames.slice());
  }).observe(code.firstChild, {attributes: true});
})"""


def film_of(page):
    """What the screen shows for as long as it asks to be held, less three frames in ten, and backwards."""
    seconds = int(re.search(r"about (\d+) s", page.get_by_text("Hold it steady").inner_text())[1])
    frames = page.evaluate(_FILM, seconds * 8 + 24)
    return [_picture(*frame) for nth, frame in enumerate(reversed(frames)) if nth % 10 not in (1, 4, 5)]


def _picture(size, path):
    picture = Image.new("L", (size, size), 255)
    for x, y in re.findall(r"M(\d+) (\d+)", path):
        picture.putpixel((int(x), int(y)), 0)
    return ImageOps.scale(picture, 5, Image.Resampling.NEAREST)
