"""The code that signs, syncs and validates, which loads after the first screen."""

from tests.browser.events import statuses
from tests.browser.pages.ccp import Ccp
from tests.browser.pages.view import says


def test_a_phone_whose_sync_code_fails_to_load_says_so_and_keeps_its_records(weekend, join):
    ccp = join(Ccp, weekend, "marshal", service_workers="block")
    ccp.page.route("**/sync-cycle-*.js", lambda route: route.abort())
    ccp.reload()
    says(ccp.banner, "cannot sync until you reload")
    ccp.enter("7")
    says(ccp.banner, "1 unsent")

    ccp.page.unroute_all()
    ccp.reload()
    ccp.wait_until_sent()
    assert statuses(weekend)["Tom Hale"] == "at_ccp"


def test_a_scan_is_recorded_while_the_download_of_the_validation_code_hangs(weekend, new_phone):
    phone, unanswered = new_phone(service_workers="block"), []
    phone.page.route("**/validation-*.js", lambda route: unanswered.append(route))
    ccp = Ccp(phone).join(weekend, "marshal")
    ccp.enter("7")
    ccp.answers("Tom Hale", "Back in at")
    [download] = unanswered
    download.abort()


def test_an_undo_whose_code_fails_to_load_says_so(weekend, new_phone):
    phone = new_phone(service_workers="block")
    ccp = Ccp(phone).join(weekend, "marshal")
    ccp.enter("7")
    ccp.answers("Tom Hale", "Back in at")
    ccp.wait_until_sent()
    phone.page.route("**/static/*.js", lambda route: route.abort())
    ccp.tap("Undo")
    says(ccp.dialog, "Not undone", "Reload with a signal")


def test_a_scan_says_so_if_the_code_that_signs_it_failed_to_load(weekend, join):
    ccp = join(Ccp, weekend, "marshal", service_workers="block")
    ccp.page.route("**/recording-*.js", lambda route: route.abort())
    ccp.reload()
    ccp.enter("7")
    says(ccp.dialog, "Not recorded", "Reload it with a signal")
