"""Records and posts pass from phone to phone with no server."""

import json

from playwright.sync_api import expect

from tests.browser.pages.ccp import Ccp
from tests.browser.pages.relay import Relay
from tests.browser.pages.view import read_code, says


def test_a_spare_takes_over_a_ccp_and_carries_its_board_to_the_server(server, weekend, join, new_phone):
    ccp, spare = join(Ccp, weekend, "marshal", "Ann"), Relay(new_phone(own_browser=True))
    spare.page.goto(server.url)
    spare.phone.wait_until_cached()
    ccp.lose_signal(server)

    ccp.scan(weekend.tags["Tom Hale"], "Hale")
    marshal = ccp.go_to(Relay)
    marshal.is_legible()
    marshal.hand_over("Marshal, Allied CCP", spare.phone)
    spare.tap("Join an event")
    spare.link("Take over a post").click()
    spare.fill("Your name", "Sam")
    spare.scan_hand_over(then_titled="You have the post")
    spare.tap("Start work")
    says(spare.main, "Hale")

    ccp.scan(weekend.tags["René Moreau"], "Moreau")
    assert read_code(marshal.open("show").code).startswith("UMP1:")
    marshal.show_code_to(spare.phone)
    marshal.tap("Unsent")
    marshal.switch("With the roster").click()
    expect(marshal.text("Hold it steady")).to_be_hidden()
    marshal.is_legible()
    file = marshal.save_file()
    marshal.page.goto("about:blank")
    spare.collect("Collected 1 record")
    spare.is_legible()
    spare.load_file(file)
    spare.shows("This phone already had 2 records.")

    server.start()
    spare.sync()
    spare.wait_until_sent()
    assert weekend.actions() == [json.loads(record["body"]) for record in json.loads(file.read_text())["records"]]
    names = {device["id"]: device["name"] for device in weekend.api.get(f"{weekend.path}/devices")["devices"]}
    assert [names[action["device"]] for action in weekend.actions()] == ["Ann", "Ann"]
    assert sorted(names.values()) == ["Ann", "Sam"]


def test_a_referee_is_asked_before_a_hand_over_takes_his_post(weekend, join):
    marshal, referee = join(Relay, weekend, "marshal"), join(Relay, weekend, "referee")
    marshal.hand_over("Marshal, Allied CCP", referee.phone)
    referee.open("take-over").scan_hand_over(then_titled="Give up your post?")
    referee.is_legible()
    referee.tap("Keep my post, take the records", "Start work")
    says(referee.main, "Close assault")
