"""Registration on plain http, a real emergency, and a new marshal's first minutes."""

import io
import re

from playwright.sync_api import expect

from tests.browser.field_app import control, heard, joined, statuses, tap, visit, wait_until_sent
from tests.browser.legibility import check_screen
from tests.browser.phones import qr_image
from tests.service import action

ALL_FETCHED = """({ field }) => field.all.every(
  (name) => performance.getEntriesByName(`${location.origin}/static/${name}`).length
)"""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def photograph(page, text):
    photo = io.BytesIO()
    qr_image(text).save(photo, "PNG")
    page.locator("input[type=file]").set_input_files(
        {"name": "tag.png", "mimeType": "image/png", "buffer": photo.getvalue()}
    )


def test_the_gate_works_on_plain_http_by_photo_and_typed_number(server, weekend, new_phone):
    spares = weekend.api.post(f"{weekend.path}/spares", {"count": 2})["spares"]
    weekend.api.call("PATCH", weekend.path, {"emergency": {"telephone": "555 0142", "first_aid": "Red tent"}})
    phone = new_phone(args=["--host-resolver-rules=MAP gate.test 127.0.0.1", "--no-proxy-server"])
    page = joined(phone, weekend, "gate", url=f"http://gate.test:{server.port}")
    card = page.get_by_role("region", name="Last scan")
    expect(page.get_by_text("Live scanning and starting offline need https")).to_be_visible()
    # With no service worker, every screen and the decoder must already be here when the signal goes.
    page.wait_for_function(ALL_FETCHED, arg=page.evaluate("fetch('/static/assets.json').then((reply) => reply.json())"))
    server.stop()
    photograph(page, weekend.tags["Tom Hale"])
    expect(card).to_contain_text(re.compile("7 Tom Hale.*Checked in"))
    check_screen(page)

    tap(page, "Replace tag", "8", "OK")
    expect(page.get_by_role("alert")).to_have_text("That tag is taken: 8 René Moreau.")
    tap(page, *spares[0]["number"], "OK")
    expect(card).to_contain_text(f"{spares[0]['number']} Tom Hale")

    photograph(page, spares[1]["tag"])
    page.get_by_label("Name").fill("Pat Walker")
    tap(page, "Axis", "Medic")
    expect(page.get_by_text("is allowed 0 medics, and has 1")).to_be_visible()
    check_screen(page)
    tap(page, "Check in")
    expect(card).to_contain_text(re.compile("Pat Walker.*Axis"))
    expect(page.get_by_text("Axis: 1 of 3 checked in")).to_be_visible()
    tap(page, "Change side", "Move to Allied")
    expect(page.get_by_text("Allied: 2 of 5 checked in")).to_be_visible()
    page.get_by_role("link", name="Move a unit").click()
    tap(page, "Move 2/506 PIR to Axis")
    check_screen(page)
    tap(page, "Gate", "Sign out", "1", "0", "1", "OK")
    expect(card).to_contain_text(re.compile("Jürgen Weiß.*Signed out"))
    expect(page.get_by_text("Axis: 1 of 4 checked in")).to_be_visible()

    tap(page, "SOS: real emergency")
    expect(page.get_by_text("This app alerts nobody.")).to_be_visible()
    expect(page.get_by_role("link", name="Ring 555 0142")).to_have_attribute("href", "tel:5550142")
    page.get_by_label("What happened").fill("Twisted his ankle in the ditch")
    tap(page, "Take a man off the field", "8", "OK")
    check_screen(page)
    tap(page, "Save the note")
    expect(heard(page)).to_contain_text("8 René Moreau is off the field. Nobody has been alerted.")
    server.start()
    page.reload()
    wait_until_sent(page)
    away = [name for name, status in statuses(weekend).items() if status == "off_field"]
    assert sorted(away) == ["Jürgen Weiß", "René Moreau"]
    assert weekend.state()["conflicts"] == []


def test_the_gate_asks_an_owner_stops_an_ejected_man_and_doubts_a_strange_number(weekend, new_phone):
    jeep = {"kind": "vehicle", "number": "90", "name": "Betty", "side": "allied", "category": "unarmoured"}
    weekend.api.post(f"{weekend.path}/members", jeep)
    tom = weekend.tags["Tom Hale"]
    weekend.record(action("checked_in", tom), action("ejected", tom, scope="day"))
    page = joined(new_phone(), weekend, "gate")
    expect(page.get_by_role("banner")).to_contain_text("news just now")
    card = page.get_by_role("region", name="Last scan")

    tap(page, *"90", "OK")
    consent = page.get_by_role("dialog", name="Ask the owner").get_by_role("switch", name="allows capture")
    consent.click()
    expect(consent).to_be_checked()
    check_screen(page)
    tap(page, "Done", "7", "OK")
    expect(heard(page)).to_have_text("Ejected: 7 Tom Hale. Fetch a referee.")
    expect(control(page, "Undo")).to_have_count(0)
    tap(page, "Sign out", *"77", "OK")
    expect(card).to_contain_text("Not on the roster. Check the number.")
    check_screen(page)

    tap(page, "Rulings")
    expect(page.get_by_role("link", name="Minefields")).to_be_visible()
    expect(page.get_by_role("link", name="Guns and special units")).to_have_count(0)


def test_a_new_marshal_installs_joins_and_practises_without_touching_the_log(server, weekend, new_phone):
    phone = new_phone(fake_clock=True)
    page = phone.page
    # Safari on an iPhone is the one browser that says it is not a Home Screen app.
    page.add_init_script("navigator.standalone = false")
    code = weekend.join_code("marshal", "allied")["code"]
    phone.show(f"{server.url}/#/join/{code}")
    page.goto(server.url)
    expect(page.get_by_role("heading", level=1)).to_have_text("Install first")
    check_screen(page)
    tap(page, "Join in the browser anyway")
    page.get_by_label("Join code").fill("WRONG")
    tap(page, "Join")
    expect(page.get_by_role("alert")).to_contain_text("code")
    check_screen(page)
    tap(page, "Scan the join code")
    expect(page.get_by_role("heading", level=1)).to_have_text("Allied CCP")
    phone.show()
    phone.wait_until_cached()
    server.stop()

    visit(page, "practice")
    expect(page.get_by_role("img", name="Tag 7")).to_be_visible()
    check_screen(page)
    tap(page, "Start practising", "7 A casualty")
    expect(page.get_by_role("region", name="Last scan")).to_contain_text(re.compile("Tom Hale.*Back in at"))
    for mode in ("Sun", "Night"):
        tap(page, "More", mode)
        check_screen(page)
        tap(page, "CCP")
        page.get_by_role("button", name="7 Tom Hale").click()
        check_screen(page)

    page.reload()
    expect(page.locator("html")).to_have_attribute("data-mode", "night")
    for reader, words in (("marshal", "a second scan never restarts"), ("referee", "Close assault")):
        tap(page, "More", f"Help for {reader}s")
        expect(page.get_by_role("main")).to_contain_text(words)
        check_screen(page)
    tap(page, "Practice. Stop before the battle.", "Stop practising")
    expect(page.get_by_text("Nobody is waiting.")).to_be_visible()
    expect(page.get_by_role("banner")).to_contain_text("All sent")

    # The camera is given up while the page is hidden, taken again on return, and rests when idle.
    camera = page.locator("video")
    expect(camera).to_have_js_property("readyState", 4)
    for hidden in (True, False):
        page.evaluate(SET_HIDDEN, hidden)
        page.wait_for_function("(on) => document.querySelector('video').srcObject.active === on", arg=not hidden)
    page.clock.fast_forward("02:10")
    tap(page, "Wake the camera")
    expect(camera).to_be_visible()
