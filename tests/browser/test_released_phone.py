"""What a phone stored under an earlier release opens in this one."""

import pytest

from tests.browser.pages.screen import Screen
from tests.browser.pages.view import says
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
    expected, server, screen = sample(release, "expected"), LiveServer(tmp_path / "data"), Screen(new_phone())
    server.run("restore", release / "backup.zip")
    with server:
        screen.page.goto(f"{server.url}/healthz")
        screen.page.evaluate(_WRITE_STORAGE, sample(release, "phone"))
        screen.page.goto(server.url)
        says(screen.banner, "news just now")
        screen.wait_until_sent()
        *earlier, last = Api(server.url, expected["token"]).get(f"/events/{expected['event']}/actions")["actions"]
    assert [action["id"] for action in earlier] == expected["actions"]
    assert (last["kind"], last["subject"]) == ("arrived", expected["unsent"]["tag"])
