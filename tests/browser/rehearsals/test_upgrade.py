"""A release's installation, with a phone that holds an unsent record, is upgraded in the middle of an event."""

from contextlib import contextmanager
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.pages.ccp import Ccp
from tests.browser.pages.desk import Desk
from tests.browser.pages.view import says
from tests.browser.phones import LAPTOP
from tests.browser.thread_server import ThreadServer
from tests.released.samples import RELEASES, check_whole, sample
from tests.service import Api
from umpire.app import create_app
from umpire.store.database import engine

_WRITE_STORAGE = """({version, stores}) => new Promise((done) => {
  const request = indexedDB.open("umpire", version);
  request.onupgradeneeded = () => {
    for (const {name, keyPath, indexes, keys, values} of stores) {
      const store = request.result.createObjectStore(name, {keyPath});
      for (const index of indexes) store.createIndex(...index);
      values.forEach((value, place) => store.put(value, keyPath ? undefined : keys[place]));
    }
  };
  request.onsuccess = () => done(request.result.close());
})"""


@contextmanager
def upgraded(release, folder):
    """This release's server, started on the database that the other left."""
    with ZipFile(release / "backup.zip") as backup:
        backup.extractall(folder)
    app = create_app(folder)
    with ThreadServer(app) as server:
        api = Api(server.url, sample(release, "expected")["token"])
        check_whole(api, release)
        yield api
    with app.app_context():
        engine().dispose()


def open_the_updated_app(ccp, api, release):
    expected = sample(release, "expected")
    ccp.page.goto(f"{api.client}/healthz")
    ccp.page.evaluate(_WRITE_STORAGE, sample(release, "phone"))
    ccp.page.goto(api.client)
    says(ccp.banner, "news just now")
    ccp.wait_until_sent()
    *earlier, last = api.get(f"/events/{expected['event']}/actions")["actions"]
    assert [action["id"] for action in earlier] == expected["actions"]
    assert (last["kind"], last["subject"]) == ("arrived", expected["unsent"]["tag"])


def test_an_event_begun_on_1_0_goes_on_with_limited_lives(new_phone, tmp_path):
    release, ccp = RELEASES[0], Ccp(new_phone())
    expected = sample(release, "expected")
    event, in_play = f"/events/{expected['event']}", list(expected["states"])[1]
    with upgraded(release, tmp_path / "data") as api:
        body = {"name": "Last stand", "starts_at": "2099-01-01T10:00:00Z", "settings": {"lives": 2}}
        api.post(f"{event}/scenarios", body)
        api.call("PUT", f"/scenarios/{in_play}/plan", {"phases": [{"id": "dawn", "name": "Dawn", "minute": 0}]})
        desk = Desk(new_phone(**LAPTOP), api.client, check_pages=False)
        desk.sign_in_by_link(f"{api.client}/desk/sign-in?code={api.token}&next=/desk{event}")
        named = desk.list_items("Marshal 9DRS").filter(has_text="too old for Last stand")
        expect(named).to_be_visible()

        with ccp.page.expect_response("**/readiness*"):
            open_the_updated_app(ccp, api, release)
        desk.reload()
        expect(named).to_have_count(0)


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name)
def test_a_phone_of_a_later_release_sends_its_unsent_record(release, new_phone, tmp_path):
    with upgraded(release, tmp_path / "data") as api:
        open_the_updated_app(Ccp(new_phone()), api, release)
