"""The field app with 2,000 men and 20,000 actions, in Chromium with the page's CPU throttled four times."""

from statistics import median

import qrcode
from playwright.sync_api import expect, sync_playwright

from tests.bench.days import day_start, fill_log, roster_text
from tests.bench.table import Row
from tests.browser.pages.screen import Screen, visit
from tests.browser.phones import Phone
from tests.service import LiveServer, Weekend

MEN, ACTIONS, SLOWDOWN, STARTS, SCANS, TAPS = 2_000, 20_000, 4, 5, 15, 20

# A canvas stands in for the camera, so that the moment when a tag comes into view is known exactly.
_PROBES = """
const view = Object.assign(document.createElement("canvas"), {width: 640, height: 480});
window.hold = (rows) => {
  const pen = view.getContext("2d");
  pen.fillStyle = "#ddd";
  pen.fillRect(0, 0, 640, 480);
  pen.fillStyle = "#000";
  rows.forEach((row, y) => row.forEach((dark, x) => dark && pen.fillRect(200 + 7 * x, 120 + 7 * y, 7, 7)));
};
navigator.mediaDevices.getUserMedia = async () => {
  setInterval(() => view.getContext("2d").fillRect(0, 0, 1, 1), 33);
  hold([]);
  return view.captureStream();
};
window.painted = (selector, text) => new Promise((done) => {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector(selector)?.textContent.includes(text)) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now())));
  });
  watcher.observe(document, {subtree: true, childList: true, characterData: true});
});
window.started = painted("main", "Private Number");
"""
_SCAN = """async ([rows, name]) => {
  await new Promise((wake) => setTimeout(wake, 700 + Math.random() * 300));
  const shown = painted("[aria-label='Last scan']:has(.outcome-time)", name), inView = performance.now();
  hold(rows);
  return await shown - inView;
}"""
_TAP = """async (points) => {
  await new Promise((wake) => setTimeout(wake, 300 + Math.random() * 300));
  const shown = painted("[aria-label=Verdict]", `${points} to`), tapped = performance.now();
  [...document.querySelectorAll("main button")].find((button) => button.textContent === "+1").click();
  return await shown - tapped;
}"""
_CHECKPOINT_STORED = """() => new Promise((done) => {
  indexedDB.open("umpire").onsuccess = ({target: {result}}) => setInterval(() => {
    const stored = result.transaction("checkpoints").objectStore("checkpoints").count();
    stored.onsuccess = () => stored.result && done();
  }, 500);
})"""


def _cold_start(phone, url):
    """Milliseconds from the navigation until the CCP's board is painted, in a newly launched browser."""
    phone.context.close()
    phone.launch()
    phone.page.add_init_script(_PROBES)
    phone.context.new_cdp_session(phone.page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    phone.page.goto(url, wait_until="commit")
    return phone.page.evaluate("started")


def _scan(page, tag, name):
    code = qrcode.QRCode(border=0)
    code.add_data(tag)
    return page.evaluate(_SCAN, [code.get_matrix(), name])


def _count_an_assault(page):
    """Each tap adds a bolt action to the attack, against five."""
    visit(page, "assault")
    page.get_by_text("Defend 0").click()
    page.get_by_text("+5").first.click()
    page.get_by_text("Attack 0").click()
    for _ in range(2):
        page.get_by_text("+5").first.click()
    return [page.evaluate(_TAP, 2 * rifles) for rifles in range(11, 11 + TAPS)]


def _row(work, times, target, more=""):
    detail = f"median of {len(times)}, worst {max(times):.0f} ms{more}"
    return Row(work, median(times), "ms", at_most=target, detail=detail)


def with_a_large_event(folder):
    with LiveServer(folder / "data") as server, sync_playwright() as playwright:
        start = day_start()
        weekend = Weekend(server.organiser(), roster_text(MEN), {"dead_minutes": 30}, start.isoformat())
        fill_log(weekend, ACTIONS, start)
        states = {subject["tag"]: subject["status"] for subject in weekend.state()["subjects"]}
        allies = list(weekend.tags.items())[::2]
        in_play = [(tag, name) for name, tag in allies if states[tag] == "in_play"]
        phone = Phone(playwright, folder / "phone")
        expect.set_options(timeout=120_000)  # Joining waits for the whole log.
        page = Screen(phone).join(weekend, "marshal").page
        page.wait_for_timeout(10_000)  # A checkpoint may have been stored half-way through the download.
        page.evaluate(_CHECKPOINT_STORED)
        phone.wait_until_cached()
        server.stop()
        starts = [_cold_start(phone, server.url) for _ in range(STARTS)]
        # The first comes within a second of the start, while the decoder loads and the rest of the log is opened.
        first, *scans = [_scan(phone.page, *man) for man in in_play[: SCANS + 1]]
        taps = _count_an_assault(phone.page)
        phone.context.close()
    return [
        _row("Phone: tap to verdict", taps, 50),
        _row("Phone: tag in view to time shown", scans, 300, f"; {first:.0f} ms straight after a start"),
        _row("Phone: cold offline start", starts, 1_500),
    ]
