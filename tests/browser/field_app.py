"""What a member of staff does in the field app, for any browser test to use."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

# From the screen that a referee opens on.
DRAWN_ASSAULT = (
    "Close assault Count the weapons",
    *("Bolt action +5", "Bolt action +5", "Bolt action +1", "Bolt action +1", "SMG +5"),
    "Defend 0 0 men",
    *("Bolt action +5", "Bolt action −1", "Belt-fed +1", "In hard cover All", "In hard cover −1"),
    "Record",
)
BAZOOKA_KILL = (
    "Vehicle kill Guns, grenades, mines",
    "M1/M1A1 bazooka",
    "90 Greif Half-track",
    "Side pierces",
    "26–49",
    "Rounds fired +1",
    "Record",
)


def joined(phone, weekend, role, ccp=None, *, name="", url=None):
    """Joins by link, and gives the page on the screen that the role opens on. `url` is the server by another name."""
    page = phone.page
    page.goto(f"{url or weekend.api.client}/#/join/{weekend.join_code(role, ccp)['code']}")
    page.get_by_label("Your name").fill(name)
    tap(page, "Join")
    expect(page.get_by_role("navigation", name="Main")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).not_to_have_text("Join an event")
    return page


def control(scope, name):
    """The button or link with exactly this name, in a page or a part of one."""
    return scope.get_by_role("button", name=name, exact=True).or_(scope.get_by_role("link", name=name, exact=True))


def tap(scope, *names):
    """One tap for each name, so a test's count of taps is its count of names."""
    for name in names:
        control(scope, name).click()


def visit(page, route):
    """Goes to a screen, such as "log" or "gate/unit", without reloading."""
    page.evaluate("(route) => { location.hash = `#/${route}` }", route)


def book_in(phone, tag, name):
    """Scans a man at the CCP. Leaving the screen first restarts the camera, so that it sees his tag."""
    visit(phone.page, "more")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("More")
    phone.show(tag)
    visit(phone.page, "ccp")
    expect(phone.page.get_by_role("main")).to_contain_text(re.compile(f"{name}.*Back in at", re.S | re.I))


def heard(page):
    """What a screen reader was last told."""
    return page.locator("main > [role=status]")


def wait_until_sent(page):
    expect(page.get_by_role("banner")).to_contain_text("All sent")


def minutes_ago(minutes):
    return (datetime.now(UTC) - timedelta(minutes=minutes)).isoformat()


def watch_time(moment, minutes_later=0):
    """What a watch at the test event shows, such as "10:42"."""
    local = datetime.fromisoformat(moment).astimezone(ZoneInfo("America/Chicago"))
    return f"{local + timedelta(minutes=minutes_later):%H:%M}"


def statuses(weekend):
    """What the server makes of each man on the roster, by name."""
    by_tag = {subject["tag"]: subject["status"] for subject in weekend.state()["subjects"]}
    return {name: by_tag.get(tag) for name, tag in weekend.tags.items()}
