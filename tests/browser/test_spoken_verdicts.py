"""A screen reader is told each verdict once and whole, on each kind of ruling screen."""

from playwright.sync_api import expect

from tests.browser.field_app import DRAWN_ASSAULT, heard, joined, tap, visit
from tests.service import Weekend

_LISTEN = """window.spoken = [];
new MutationObserver((changes) => {
  const live = "[aria-live], [role=status], [role=alert]";
  const nodes = changes.flatMap((change) => change.type === "characterData" ? [change.target] : [...change.addedNodes]);
  for (const node of nodes) {
    const element = node instanceof Element ? node : node.parentElement;
    const regions = element?.closest(live) ? [node] : element?.querySelectorAll("[role=alert]") ?? [];
    for (const region of regions) spoken.push(region.textContent);
  }
}).observe(document, { childList: true, characterData: true, subtree: true })"""


def expect_spoken_once(page, opening, *afterwards):
    """Neither the taps `afterwards` nor the passing seconds repeat the call."""
    expect(page.locator(".call")).to_contain_text(opening)
    call = page.locator(".call").text_content().strip()
    expect(page.locator(".unseen[role=status]")).to_have_text(call)
    tap(page, *afterwards)
    page.clock.run_for(2000)
    assert [words for words in page.evaluate("spoken.splice(0)") if opening in words] == [call]


def test_each_verdict_is_spoken_once(server, new_phone):
    settings = {"suppressive_seconds": 300, "off_map_artillery": True, "support_delay_seconds": 0}
    weekend = Weekend(server.organiser(), settings=settings)
    phone = new_phone(fake_clock=True)
    phone.page.add_init_script(_LISTEN)
    page = joined(phone, weekend, "referee")

    tap(page, *DRAWN_ASSAULT[:-1])
    expect(heard(page)).to_contain_text("Attackers lose 6, defenders 5")
    expect_spoken_once(
        page, "54 to 18. Attackers lose 6", "Working", "Close", "Back", "Close assault Carry on with your tally"
    )

    visit(page, "fire")
    tap(page, "Small arms Belt +50", "Small arms Belt +50")
    expect_spoken_once(page, "Area suppressed", "Small arms +5")

    visit(page, "kill")
    tap(page, "Anti-tank mine", "Tank")
    expect_spoken_once(page, "Tank knocked out", "Record")

    visit(page, "rulings/ground-guide")
    page.get_by_role("switch", name="jeep").click()
    page.get_by_role("switch", name="road").click()
    expect_spoken_once(page, "It must not move", "Record")

    visit(page, "support")
    tap(page, "Allied 3 left", "Call it in", "Roll the dice")
    expect_spoken_once(page, "Everyone in the open")

    page.goto(f"{server.url}/tabletop#/jerusalem/small-arms")
    tap(page, "Roll")
    expect_spoken_once(page, "hit", "Rolls")
