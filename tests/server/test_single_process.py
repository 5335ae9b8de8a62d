"""`umpire serve --single-process`, with what Windows lacks taken away. The tests beside this one use it too."""

import io
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import openpyxl
import pytest
import requests

from tests.service import Weekend, WindowsLikeServer, action, run_umpire
from umpire.store.locks import LockedError, lock_folder
from umpire.web.assets import BUILT


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    with WindowsLikeServer(tmp_path_factory.mktemp("laptop") / "Zoë's 100% data #1", "--demo") as running:
        yield running


def test_the_imitation_of_windows_refuses_what_it_should(tmp_path):
    environment = WindowsLikeServer(tmp_path).environment
    for code in ("import fcntl", "os.fork", "f = open('a', 'wb'); os.replace('a', 'b')", "os.fsync(os.open('a', 0))"):
        command = [sys.executable, "-c", f"import os; {code}"]
        assert subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True).returncode == 1, code


def test_fifty_phones_write_and_read_beside_fifty_that_have_stalled(laptop):
    weekend = Weekend(laptop.organiser())
    phones = [weekend.api.with_token(weekend.join("referee")["token"]) for _ in range(50)]

    def play(phone):
        phone.post(f"/scenarios/{weekend.scenario}/actions", {"actions": [hit := action("hit", "#7")]})
        assert hit["id"] in {each["id"] for each in phone.get(f"{weekend.path}/actions")["actions"]}

    with ExitStack() as stack, ThreadPoolExecutor(50) as threads:
        for _ in range(50):
            stalled = stack.enter_context(socket.create_connection(("127.0.0.1", laptop.port)))
            stalled.sendall(b"POST /api/v1/join HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{")
        list(threads.map(play, phones))
    assert len(weekend.actions()) == 50


def test_it_reads_a_workbook(laptop):
    book = openpyxl.Workbook()
    for row in (["name", "side"], ["Jürgen Weiß", "axis"]):
        book.active.append(row)
    book.save(saved := io.BytesIO())
    weekend = Weekend(laptop.organiser(), roster=None)
    [man] = weekend.api.post(f"{weekend.path}/roster", file=("list.xlsx", saved.getvalue()))["participants"]
    assert man["name"] == "Jürgen Weiß"


def test_the_registry_does_not_choose_a_files_type(laptop):
    for pattern, wanted in {"*.js": "javascript", "*.css": "text/css", "*.svg": "image/svg", "*.png": "png"}.items():
        assert wanted in requests.get(f"{laptop.url}/static/{next(BUILT.glob(pattern)).name}").headers["Content-Type"]


def test_a_backup_taken_while_it_runs_comes_back_only_once_it_has_stopped(tmp_path):
    file = tmp_path / "sauvegarde d'été.zip"
    with WindowsLikeServer(tmp_path / "data") as server:
        weekend = Weekend(server.organiser())
        weekend.record(kept := action("hit", "#7"))
        file.write_text("an earlier backup")
        server.run("backup", file)
        weekend.record(action("hit", "#8"))
        assert "Stop it" in run_umpire(server.folder, "restore", file).stderr
        assert "Stop it" in server.run("serve", "--single-process", "--port", "0", check=False).stderr
        with pytest.raises(LockedError):
            lock_folder(server.folder, alone=False)
        server.stop()
        assert "The earlier data is in" in server.run("restore", file).stdout
        server.start()
        assert [each["id"] for each in weekend.actions()] == [kept["id"]]
