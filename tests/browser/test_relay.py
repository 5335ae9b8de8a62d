import io
import json

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.field_app import book_in, joined, tap, visit, wait_until_sent
from tests.browser.filming import HURRY, film_of
from tests.browser.legibility import check_screen


def test_a_spare_takes_over_a_ccp_and_carries_its_board_to_the_server(server, weekend, new_phone, tmp_path):
    marshal, spare = new_phone(), new_phone()
    giver, taker = joined(marshal, weekend, "marshal", "allied", name="Ann"), spare.page
    taker.goto(server.url)
    giver.evaluate(HURRY)
    marshal.wait_until_cached()
    spare.wait_until_cached()
    server.stop()

    book_in(marshal, weekend.tags["Tom Hale"], "Hale")
    visit(giver, "relay")
    check_screen(giver)
    giver.get_by_role("link", name="Hand over a post").click()
    giver.get_by_role("button", name="Marshal, Allied CCP").click()
    spare.show(*film_of(giver), frames_a_second=24)
    visit(giver, "more")
    taker.get_by_role("link", name="Take over a post").click()
    taker.get_by_label("Your name").fill("Sam")
    tap(taker, "Scan the other phone")
    expect(taker.get_by_role("heading", level=1)).to_have_text("You have the post", timeout=90_000)
    spare.show()
    tap(taker, "Start work")
    expect(taker.get_by_role("main")).to_contain_text("Hale")

    book_in(marshal, weekend.tags["René Moreau"], "Moreau")
    visit(giver, "relay/show")
    on_screen = Image.open(io.BytesIO(giver.get_by_role("img", name="Code for the other phone").screenshot()))
    assert zxingcpp.read_barcode(on_screen).text.startswith("UMP1:")
    spare.show(*film_of(giver), frames_a_second=24)
    tap(giver, "Unsent")
    giver.get_by_role("switch", name="With the roster").click()
    expect(giver.get_by_text("Hold it steady")).to_be_hidden()
    check_screen(giver)
    visit(giver, "relay/file")
    visit(taker, "relay/scan")
    expect(taker.get_by_text("Collected 1 record")).to_be_visible(timeout=90_000)
    check_screen(taker)

    with giver.expect_download() as saving:
        giver.get_by_role("button", name="Save").click()
    saving.value.save_as(tmp_path / "records.json")
    giver.goto("about:blank")
    visit(taker, "relay/file")
    taker.locator("input[type=file]").set_input_files(tmp_path / "records.json")
    expect(taker.get_by_text("This phone already had 2 records.")).to_be_visible()

    server.start()
    wait_until_sent(taker)
    saved = json.loads((tmp_path / "records.json").read_text())["records"]
    assert weekend.actions() == [json.loads(record["body"]) for record in saved]
    names = {device["id"]: device["name"] for device in weekend.api.get(f"{weekend.path}/devices")["devices"]}
    assert [names[action["device"]] for action in weekend.actions()] == ["Ann", "Ann"]
    assert sorted(names.values()) == ["Ann", "Sam"]


def test_a_referee_is_asked_before_a_hand_over_takes_his_post(weekend, new_phone):
    marshal, referee = new_phone(), new_phone()
    giver, taker = joined(marshal, weekend, "marshal", "allied"), joined(referee, weekend, "referee")
    giver.evaluate(HURRY)
    visit(giver, "relay/hand-over")
    giver.get_by_role("button", name="Marshal, Allied CCP").click()
    referee.show(*film_of(giver), frames_a_second=24)
    visit(giver, "more")
    visit(taker, "relay/take-over")
    tap(taker, "Scan the other phone")
    expect(taker.get_by_role("heading", level=1)).to_have_text("Give up your post?", timeout=90_000)
    check_screen(taker)
    tap(taker, "Keep my post, take the records", "Start work")
    expect(taker.get_by_role("main")).to_contain_text("Close assault")
