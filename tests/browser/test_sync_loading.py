from playwright.sync_api import expect

from tests.browser.field_app import joined, statuses, tap, wait_until_sent


def test_a_phone_whose_sync_code_fails_to_load_says_so_and_keeps_its_records(weekend, new_phone):
    page = joined(new_phone(service_workers="block"), weekend, "marshal", "allied")
    page.route("**/sync-cycle-*.js", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("banner")).to_contain_text("cannot sync until you reload")
    tap(page, "7", "OK")
    expect(page.get_by_role("banner")).to_contain_text("1 unsent")

    page.unroute_all()
    page.reload()
    wait_until_sent(page)
    assert statuses(weekend)["Tom Hale"] == "at_ccp"
