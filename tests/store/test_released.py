"""What an earlier release stored opens whole."""

import json
import zipfile

import pytest

from tests.released.samples import RELEASES, check_whole, sample
from tests.service import Api
from tests.support.apps import opened_app
from umpire.battle.core.tags import read_tag
from umpire.store.backup import restore_backup
from umpire.store.database import database_url, own_engine

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def check_folder(folder, release, url=None):
    with opened_app(folder, url) as app:
        check_whole(Api(app.test_client(), sample(release, "expected")["token"]), release)


def test_its_database_opens(release, tmp_path):
    zipfile.ZipFile(release / "backup.zip").extractall(tmp_path)
    check_folder(tmp_path, release)


def test_its_backup_restores(release, tmp_path, new_database_url):
    url = new_database_url()
    with own_engine(database_url(tmp_path, url)) as database:
        restore_backup(release / "backup.zip", database, tmp_path)
    check_folder(tmp_path, release, url)


def test_its_export_imports_and_takes_its_record_file(release, api):
    api.post("/event-imports", file=("event.json", json.dumps(sample(release, "export")).encode()))
    check_whole(api, release)
    file = sample(release, "record-file")
    results = api.post(f"/events/{file['event']}/records", {"records": file["records"]})["results"]
    assert [result["status"] for result in results if result["status"] != "duplicate"] == ["accepted"]


def test_its_printed_tags_read(release):
    prefix = sample(release, "export")["content"]["event"]["tag_prefix"]
    assert {read_tag(man["tag"], prefix) for man in sample(release, "expected")["roster"]} == {"ours"}
