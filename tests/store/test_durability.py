import errno
import os
import random
import resource
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import event
from xlsxwriter.exceptions import FileCreateError

from tests.service import Weekend, action, on_both_servers, wait_until
from tests.support.apps import opened_app, organiser_api
from tests.support.load import Writers
from umpire.store.database import engine, reading
from umpire.store.folder import move_durably

KILLS = int(os.environ.get("UMPIRE_KILLS", "4"))


@pytest.fixture
def own_app(tmp_path):
    with opened_app(tmp_path) as app:
        yield app


@pytest.fixture
def own_weekend(own_app):
    return Weekend(organiser_api(own_app))


def try_to_record(weekend, actions):
    return weekend.api.send("POST", f"/scenarios/{weekend.scenario}/actions", {"actions": actions})


@on_both_servers
def test_an_acknowledged_action_survives_kills_under_load(tmp_path, kind):
    chance = random.Random(1944)
    with kind(tmp_path / "data", workers=2) as server:
        weekend = Weekend(server.organiser())
        with Writers([weekend], threads_each=6) as writers:
            for _ in range(KILLS):
                writers.wait_for(chance.randrange(10, 80))
                server.stop()
                server.start()
        stored = [each["id"] for each in weekend.actions()]
    assert len(stored) == len(set(stored))
    assert writers.acknowledged <= set(stored) <= writers.sent


def test_on_a_mac_a_moved_file_and_its_folder_are_flushed_past_the_drives_cache(tmp_path, monkeypatch):
    flushed = []
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", lambda file, command: flushed.append((os.fstat(file).st_ino, command)))
    (tmp_path / "draft").touch()
    move_durably(tmp_path / "draft", tmp_path / "backup")
    assert flushed == [((tmp_path / "backup").stat().st_ino, 51), (tmp_path.stat().st_ino, 51)]


def test_every_commit_reaches_the_disk(own_app):
    # A kill cannot show this, because the operating system outlives it.
    with reading() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def test_a_locked_database_asks_for_a_retry_and_recovers(own_weekend, tmp_path):
    batch = [action("paused")]
    with closing(sqlite3.connect(tmp_path / "umpire.sqlite3")) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        status, reply = try_to_record(own_weekend, batch)
        assert (status, "locked" in reply["message"]) == (503, True)
        assert own_weekend.actions() == []
    assert own_weekend.record(*batch)[0]["status"] == "accepted"


def test_a_full_disk_asks_for_a_retry_and_recovers(own_weekend):
    room = {"pages": 1}

    @event.listens_for(engine(), "checkout")
    def limit_the_file(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {room['pages']}")

    batch = [action("hit", f"#{number}") for number in range(500)]
    status, reply = try_to_record(own_weekend, batch)
    assert (status, "disk is full" in reply["message"]) == (503, True)
    assert own_weekend.actions() == []
    room["pages"] = 1_000_000
    assert {result["status"] for result in own_weekend.record(*batch)} == {"accepted"}


def test_a_disk_that_takes_no_more_loses_nothing_and_the_server_recovers(server):
    weekend, master = Weekend(server.organiser()), server.process.pid
    [worker] = map(int, Path(f"/proc/{master}/task/{master}/children").read_text().split())
    _, unlimited = resource.prlimit(worker, resource.RLIMIT_FSIZE)
    largest = max(file.stat().st_size for file in server.folder.iterdir())
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (largest + 300_000, unlimited))
    acknowledged = []
    for _ in range(100):
        batch = [action("hit", f"#{number}") for number in range(100)]
        if (status := try_to_record(weekend, batch)[0]) != 200:
            break
        acknowledged += [each["id"] for each in batch]
    assert (status, len(acknowledged) > 0) == (503, True)
    assert [each["id"] for each in weekend.actions()] == acknowledged
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    assert {result["status"] for result in weekend.record(*batch)} == {"accepted"}


def test_a_full_disk_is_recognised_behind_a_librarys_own_error(own_app):
    @own_app.get("/spreadsheet")
    def spreadsheet():
        try:
            raise OSError(errno.ENOSPC, "No space left on device")
        except OSError as error:
            raise FileCreateError(error)  # noqa: B904

    assert own_app.test_client().get("/spreadsheet").status_code == 503


def name_is_on_disk(folder):
    return any(b"Tom Hale" in file.read_bytes() for file in folder.iterdir() if file.suffix != ".sqlite3-shm")


def test_a_deleted_event_leaves_no_name_on_the_disk(own_weekend, tmp_path):
    assert name_is_on_disk(tmp_path)
    own_weekend.api.call("DELETE", own_weekend.path)
    assert not name_is_on_disk(tmp_path)


@pytest.mark.parametrize("power_cut", [False, True])
def test_an_event_deleted_during_a_backup_leaves_the_disk_afterwards(server, power_cut):
    weekend = Weekend(server.organiser())
    # Read-only, so that closing it makes no checkpoint of its own.
    with closing(sqlite3.connect(f"file:{server.folder}/umpire.sqlite3?mode=ro", uri=True)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM members").fetchall()
        weekend.api.call("DELETE", weekend.path)
        assert name_is_on_disk(server.folder)
        if power_cut:
            server.stop()
    if power_cut:
        server.start()
    wait_until(lambda: not name_is_on_disk(server.folder))
