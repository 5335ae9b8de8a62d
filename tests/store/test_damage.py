"""A damaged SQLite file never passes for a good one."""

import shutil
import sqlite3
import zipfile
from contextlib import closing

import pytest
import requests

from tests.service import Weekend, action, run_umpire, wait_until
from tests.support.apps import opened_app, organiser_api
from umpire.store.database import engine

PAGE = 4096


def umpire(folder, *arguments):
    done = run_umpire(folder, *arguments)
    return done.exit_code, done.output


def overwrite(file, start, data):
    with file.open("r+b") as opened:
        opened.seek(start)
        opened.write(data)


def spoil_a_page_of_the_log(file):
    overwrite(file, file.read_bytes().index(b"#150") // PAGE * PAGE, b"\xff" * PAGE)


DAMAGE = {
    "header": lambda file: overwrite(file, 0, b"rubbish" * 20),
    "a page in the middle": spoil_a_page_of_the_log,
    "cut in half": lambda file: file.write_bytes(file.read_bytes()[: file.stat().st_size // 2]),
    "zero length": lambda file: file.write_bytes(b""),
    "missing": lambda file: file.unlink(),
}
INSIDE_A_ROW = {"inside a row": lambda file: overwrite(file, file.read_bytes().index(b"#150"), b"\0\0\0\0")}


def play(api):
    weekend = Weekend(api)
    weekend.record(*(action("hit", f"#{number}") for number in range(300)))
    return weekend


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    with opened_app(folder) as app:
        play(organiser_api(app))
    return folder


@pytest.fixture
def folder(played, tmp_path):
    return shutil.copytree(played, tmp_path / "data")


def records_in(folder):
    with closing(sqlite3.connect(folder / "umpire.sqlite3")) as connection:
        return connection.execute("SELECT count(*) FROM log").fetchone()[0]


@pytest.mark.parametrize("damage", DAMAGE | INSIDE_A_ROW)
def test_it_is_not_opened_or_backed_up_and_the_named_backup_mends_it(folder, tmp_path, damage):
    backup = tmp_path / "nightly.zip"
    assert umpire(folder, "backup", backup)[0] == 0
    good = backup.read_bytes()
    (DAMAGE | INSIDE_A_ROW)[damage](folder / "umpire.sqlite3")
    for command in (["backup", backup], ["token"]):
        status, said = umpire(folder, *command)
        assert (status, f"newest good backup is {backup}" in said, said.count("\n")) == (1, True, 1), said
    assert backup.read_bytes() == good
    assert [umpire(folder, *command)[0] for command in (["restore", backup], ["token"])] == [0, 0]
    assert records_in(folder) == 300
    for set_aside in folder.glob("backups/*"):
        assert "is damaged" in umpire(folder, "restore", set_aside)[1]


@pytest.mark.parametrize("damage", ["a page in the middle", "cut in half", "zero length", "inside a row"])
def test_a_sound_zip_of_a_damaged_database_is_neither_restored_nor_recommended(played, folder, tmp_path, damage):
    umpire(folder, "backup", folder / "older.zip")
    bad = shutil.copy(played / "umpire.sqlite3", tmp_path / "bad")
    (DAMAGE | INSIDE_A_ROW)[damage](bad)
    with zipfile.ZipFile(folder / "newer.zip", "w") as archive:
        archive.write(bad, "umpire.sqlite3")
    status, said = umpire(folder, "restore", folder / "newer.zip")
    assert (status, "newer.zip is damaged" in said, "older.zip" in said) == (1, True, True)
    assert records_in(folder) == 300


def test_an_empty_file_is_a_new_installation_only_in_an_unused_folder(tmp_path):
    file = tmp_path / "umpire.sqlite3"
    file.touch()
    assert umpire(tmp_path, "token")[0] == 0
    (tmp_path / "used").unlink()  # As release 1.0 left it.
    file.write_bytes(b"")
    (tmp_path / "umpire.sqlite3-wal").write_bytes(b"the last records")
    assert "No good backup is known" in umpire(tmp_path, "token")[1]
    assert (tmp_path / "umpire.sqlite3-wal").read_bytes() == b"the last records"


def test_a_running_server_reports_each_kind_of_damage(server):
    def health_becomes(status):
        wait_until(lambda: requests.get(f"{server.url}/healthz", timeout=60).status_code == status)

    play(server.organiser())
    file = server.folder / "umpire.sqlite3"
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    good = file.read_bytes()
    for damage in DAMAGE.values():
        file.write_bytes(good)
        health_becomes(200)
        damage(file)
        health_becomes(503)
    assert "Traceback" not in server.output.read_text()


def test_a_request_that_meets_damage_gets_503_so_a_phone_keeps_its_records(folder):
    with opened_app(folder) as app:
        api = organiser_api(app)
        [event] = api.get("/events")["events"]
        engine().dispose()
        spoil_a_page_of_the_log(folder / "umpire.sqlite3")
        status, reply = api.send("GET", f"/events/{event['id']}/records")
    assert (status, "database is damaged" in reply["message"]) == (503, True)
