import pytest
from playwright.sync_api import expect

from tests.browser.field_app import wait_until_sent
from tests.released.samples import RELEASES, sample
from tests.service import Api, LiveServer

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


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_phone_of_an_earlier_release_sends_its_unsent_record(release, new_phone, tmp_path):
    expected, server, page = sample(release, "expected"), LiveServer(tmp_path / "data"), new_phone().page
    server.run("restore", release / "backup.zip")
    with server:
        page.goto(f"{server.url}/healthz")
        page.evaluate(_WRITE_STORAGE, sample(release, "phone"))
        page.goto(server.url)
        expect(page.get_by_role("banner")).to_contain_text("news just now")
        wait_until_sent(page)
        *earlier, last = Api(server.url, expected["token"]).get(f"/events/{expected['event']}/actions")["actions"]
    assert [action["id"] for action in earlier] == expected["actions"]
    assert (last["kind"], last["subject"]) == ("arrived", expected["unsent"]["tag"])
