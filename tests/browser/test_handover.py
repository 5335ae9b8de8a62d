"""An event starts on a static copy of the app, and moves to a server at another origin."""

from playwright.sync_api import expect

from tests.browser.pages.ccp import Ccp
from tests.browser.pages.relay import SCAN_TIMEOUT_MS, Relay
from tests.browser.pages.screen import visit
from tests.browser.pages.view import says
from tests.browser.static_host import StaticHost
from tests.browser.thread_server import ThreadServer


def test_two_phones_on_a_static_copy_bring_their_event_to_a_server(server, api, new_phone, tmp_path):
    host = StaticHost(tmp_path / "www")
    host.publish("club")
    referee, marshal = Relay(new_phone()), Ccp(new_phone())
    with ThreadServer(host) as site:
        for phone in (referee, marshal):
            phone.page.goto(f"{site.url}/club/")
        referee.tap("Start an event")
        referee.fill("Name of the event", "Woodland")
        referee.fill("List of names", "Allied\n7 Tom Hale")
        referee.tap("Start the event")
        says(referee.banner, "Woodland")
        referee.open("hand-over").tap("Marshal, Allied CCP")
        referee.show_code_to(marshal.phone)
        visit(referee.page, "server")
        marshal.tap("Join an event")
        marshal.fill("Your name", "Sam")
        marshal.tap("Scan the join code")
        expect(marshal.title).to_have_text("You have the post", timeout=SCAN_TIMEOUT_MS)
        marshal.phone.show(api.post("/handover-codes")["link"])
        marshal.tap("Start work")
        marshal.enter("7")
        marshal.answers("Tom Hale", "Back in at")

        visit(marshal.page, "server")
        for phone in (marshal, referee):
            phone.tap("Scan the desk's code")
            expect(phone.field("Server's address")).to_have_value(server.url)
        marshal.tap("Follow it there")
        says(marshal.alert, "must hand it over first")
        referee.is_legible()
        referee.tap("Hand it over")
        referee.shows("The server has all that this phone holds.")
        marshal.tap("Follow it there")
        marshal.shows("The server has all that this phone holds.")
        [event] = api.get("/events")["events"]
        [arrival] = api.get(f"/events/{event['id']}/actions")["actions"]
        names = {device["id"]: device["name"] for device in api.get(f"/events/{event['id']}/devices")["devices"]}
        assert (event["name"], arrival["kind"], names[arrival["device"]]) == ("Woodland", "arrived", "Sam")

        marshal.phone.show(api.post(f"/events/{event['id']}/join-codes", {"role": "gate"})["link"])
        visit(marshal.page, "join")
        marshal.tap("Scan the join code")
        marshal.offers("Gate")
        marshal.wait_until_sent()
        assert [path for path in host.asked if "/api/" in path] == []
