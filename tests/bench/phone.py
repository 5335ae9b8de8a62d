"""The field app with 2,000 men and 20,000 actions, in Chromium with the page's CPU throttled four times.

It and release 1.0 take turns, and only one browser is open at a time.
"""

from statistics import median

import qrcode
from playwright.sync_api import expect, sync_playwright

from tests.bench.days import day_start, fill_log, roster_text
from tests.bench.release import release_command_with_app
from tests.bench.table import Row
from tests.browser.pages.screen import Screen, visit
from tests.browser.phones import Phone
from tests.service import Api, LiveServer, Weekend

MEN, ACTIONS, SLOWDOWN, TURNS, SCANS, TAPS = 2_000, 20_000, 4, 5, 7, 15
# Each target, and what 1.0 took where the target was set, in milliseconds.
TARGETS = {
    "tap to verdict": (16, 30),
    "tag in view to time shown": (150, 235),
    "the first tag after a start": (300, 704),
    "cold offline start": (700, 1_260),
}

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


def _phone_after_a_day(playwright, server, folder):
    """A marshal's phone that holds the whole log, with its browser closed, and the men whom it can book in."""
    with server:
        start, organiser = day_start(), Api(server.url, server.run("token").stdout.splitlines()[-1])
        weekend = Weekend(organiser, roster_text(MEN), {"dead_minutes": 30}, start.isoformat())
        fill_log(weekend, ACTIONS, start)
        states = {subject["tag"]: subject["status"] for subject in weekend.state()["subjects"]}
        allies = list(weekend.tags.items())[::2]
        phone = Phone(playwright, folder)
        expect.set_options(timeout=120_000)  # Joining waits for the whole log.
        page = Screen(phone).join(weekend, "marshal").page
        page.wait_for_timeout(10_000)  # A checkpoint may have been stored half-way through the download.
        page.evaluate(_CHECKPOINT_STORED)
        phone.wait_until_cached()
        phone.context.close()
    return phone, server.url, ((tag, name) for name, tag in allies if states[tag] == "in_play")


def _cold_start(phone, url):
    """Milliseconds from the navigation until the CCP's board is painted, in a newly launched browser."""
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
    taps = [page.evaluate(_TAP, 2 * rifles) for rifles in range(11, 11 + TAPS)]
    page.get_by_role("button", name="New", exact=True).click()
    return taps


def _turn(phone, url, men):
    """The times of each kind, in the order of `TARGETS`."""
    start = _cold_start(phone, url)
    # The first comes within a second of the start, while the app is still loading what it put off.
    first, *scans = [_scan(phone.page, *next(men)) for _ in range(SCANS + 1)]
    taps = _count_an_assault(phone.page)
    phone.context.close()
    return taps, scans, [first], [start]


def with_a_large_event(folder):
    servers = {
        "old": LiveServer(folder / "old", command=release_command_with_app(folder)),
        "new": LiveServer(folder / "new"),
    }
    with sync_playwright() as playwright:
        phones = [_phone_after_a_day(playwright, server, folder / f"{name}-phone") for name, server in servers.items()]
        turns = [[_turn(*phone) for phone in phones] for _ in range(TURNS)]
    for place, (work, (target, then)) in enumerate(TARGETS.items()):
        was, now = ([time for turn in turns for time in turn[side][place]] for side in (0, 1))
        detail = f"{median(now):.0f} against {median(was):.0f} ms; median of {len(now)}, worst {max(now):.0f} ms"
        yield Row(
            f"Phone: {work}", median(now) / median(was), "times 1.0's time", round(target / then, 3), None, detail
        )
