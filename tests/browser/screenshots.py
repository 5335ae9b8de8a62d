"""Regenerates docs/pictures/ from the demo: `make screenshots`."""

import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter
from playwright.sync_api import expect, sync_playwright

from tests.browser.demo import join_demo, printed_link
from tests.browser.pages.ccp import Ccp
from tests.browser.pages.desk import Desk
from tests.browser.pages.more import Practice
from tests.browser.pages.rulings import BAZOOKA_KILL, Assault
from tests.browser.pages.units import Minefields
from tests.browser.pages.view import picture_of, read_code
from tests.browser.phones import Phone, qr_image
from tests.service import LiveServer
from tests.support.twin import ROOT

PICTURES = ROOT / "docs" / "pictures"
SCALE = 1.5
GAP, CORNER = 30, 24
EDGE, TUNIC = "#2f331c", "#6b6a4a"


def picture(view):
    view.page.mouse.move(0, 0)
    return picture_of(view.page, animations="disabled").convert("RGB")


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
    join_demo(phone.page, server, "CCP marshal")
    practice = Practice(phone).open()
    phone.show(held_up(read_code(practice.image("Tag").first)))
    ccp = practice.tap_to(Ccp, "CCP")
    ccp.answers("Back in at")
    scan = picture(ccp)
    ccp.tap("Back to the board")
    ccp.wait_until_sent()
    ccp.ready_heading.evaluate("(ready) => scrollBy(0, ready.getBoundingClientRect().top - 80)")
    return scan, picture(ccp)


def referee_screens(phone, server):
    join_demo(phone.page, server, "Referee")
    referee = Assault(phone)
    referee.count_the_drawn_assault()
    referee.scroll_to_top()
    assault = picture(referee)
    referee.tap("Working")
    working = picture(referee)
    referee.tap("Close", "Rulings", *BAZOOKA_KILL[:2], "402 Half-track “Bad Penny” Half-track", *BAZOOKA_KILL[3:-1])
    kill = picture(referee)
    mines = referee.go_to(Minefields)
    for name in ("Orchard gap", "Lane 1"):
        mines.link(name).click()
    expect(mines.region("Opens at")).to_be_visible()
    return assault, working, kill, picture(mines)


def live_board(phone, server):
    phone.page.set_viewport_size({"width": 1280, "height": 700})
    desk = Desk(phone, server.url, check_pages=False).sign_in_by_link(printed_link(server, "Organiser"))
    expect(desk.title).to_have_text("Live board")
    return picture(desk)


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
        save("organiser.png", live_board(referee, server))
        referee.context.close()


if __name__ == "__main__":
    main()
