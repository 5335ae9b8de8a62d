"""Regenerates docs/pictures/ from the demo: `make screenshots`."""

import io
import tempfile
from pathlib import Path

import zxingcpp
from PIL import Image, ImageDraw, ImageFilter
from playwright.sync_api import expect, sync_playwright

from tests.browser.demo import join_demo, open_demo_desk
from tests.browser.field_app import BAZOOKA_KILL, DRAWN_ASSAULT, tap, visit, wait_until_sent
from tests.browser.phones import Phone, qr_image
from tests.service import LiveServer
from tests.support.twin import ROOT

PICTURES = ROOT / "docs" / "pictures"
SCALE = 1.5
GAP, CORNER = 30, 24
EDGE, TUNIC = "#2f331c", "#6b6a4a"


def picture(page):
    page.mouse.move(0, 0)
    return Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def save(name, *screens):
    """Side by side on a clear ground, so that it suits a light page or a dark one."""
    width, height = screens[0].size
    sheet = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    outline, shape = (0, 0, width - 1, height - 1), Image.new("L", (width, height))
    ImageDraw.Draw(shape).rounded_rectangle(outline, CORNER, fill=255)
    for place, screen in enumerate(screens):
        ImageDraw.Draw(screen).rounded_rectangle(outline, CORNER, outline=EDGE, width=3)
        sheet.paste(screen, (place * (width + GAP), 0), shape)
    sheet.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(PICTURES / name, optimize=True)


def held_up(tag):
    view = Image.new("RGB", (640, 480), TUNIC)
    code = qr_image(tag).convert("RGB").resize((170, 170)).rotate(6, expand=True, fillcolor=TUNIC)
    view.paste(code, (226, 120))
    return view.filter(ImageFilter.SMOOTH)


def marshal_screens(phone, server):
    page = join_demo(phone.page, server, "CCP marshal")
    visit(page, "practice")
    sample = page.get_by_role("img", name="Tag").first.screenshot()
    phone.show(held_up(zxingcpp.read_barcode(Image.open(io.BytesIO(sample))).text))
    tap(page, "CCP")
    expect(page.get_by_role("region", name="Last scan")).to_contain_text("Back in at")
    scan = picture(page)
    tap(page, "Back to the board")
    wait_until_sent(page)
    page.get_by_role("heading", name="Ready").evaluate("(ready) => scrollBy(0, ready.getBoundingClientRect().top - 80)")
    return scan, picture(page)


def referee_screens(phone, server):
    page = join_demo(phone.page, server, "Referee")
    tap(page, *DRAWN_ASSAULT[:-1])
    page.evaluate("scrollTo(0, 0)")
    assault = picture(page)
    tap(page, "Working")
    working = picture(page)
    tap(page, "Close", "Rulings", *BAZOOKA_KILL[:2], "402 Half-track “Bad Penny” Half-track", *BAZOOKA_KILL[3:-1])
    kill = picture(page)
    visit(page, "mines")
    for name in ("Orchard gap", "Lane 1"):
        page.get_by_role("link", name=name).click()
    expect(page.get_by_role("region", name="Opens at")).to_be_visible()
    return assault, working, kill, picture(page)


def live_board(page, server):
    page.set_viewport_size({"width": 1280, "height": 700})
    open_demo_desk(page, server)
    expect(page.get_by_role("heading", level=1)).to_have_text("Live board")
    return picture(page)


def main():
    expect.set_options(timeout=30_000)
    PICTURES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        LiveServer(Path(folder, "data"), "--demo") as server,
        sync_playwright() as playwright,
    ):
        marshal, referee = (Phone(playwright, Path(folder, name), device_scale_factor=SCALE) for name in "ab")
        scan, board = marshal_screens(marshal, server)
        marshal.context.close()
        assault, working, kill, lane = referee_screens(referee, server)
        save("overview.png", scan, board, assault, lane)
        save("marshal.png", scan, board)
        save("referee.png", assault, working, kill)
        save("organiser.png", live_board(referee.page, server))
        referee.context.close()


if __name__ == "__main__":
    main()
