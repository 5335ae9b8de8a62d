"""What a double click runs once Umpire is installed, without what Windows lacks."""

import shlex
import socket
import sys

import pytest
import requests
from click.testing import CliRunner

from tests.service import WindowsLikeServer, free_port, run_umpire, wait_until
from tests.support.launcher import Laptop
from umpire.launcher import start
from umpire.launcher.__main__ import main

START = (sys.executable, "-m", "umpire.launcher", "start", "--host", "127.0.0.1")


@pytest.mark.slow
def test_two_double_clicks_start_one_server_and_each_opens_the_desk_signed_in(tmp_path):
    with Laptop(tmp_path, WindowsLikeServer(tmp_path).environment) as laptop:
        windows = [laptop.double_click(*START) for _ in range(2)]
        for nth in (1, 2):
            desk = laptop.desk(nth, *windows)
            assert ("New event" in desk.text, "Each phone scans this first" in desk.text) == (True, True)
        assert "/desk/sign-in" in requests.get(desk.history[0].url).url
        wait_until(lambda: any(each.poll() == 0 for each in windows))
        [serving] = [each for each in windows if each.poll() is None]
        assert "code=" not in serving.said()
        trusting = laptop.data / "lan" / "certificate.pem"
        assert requests.get(f"https://127.0.0.1:{laptop.port}/healthz", verify=trusting).ok

        laptop.close_window(serving)
        assert "New event" in laptop.desk(3, laptop.double_click(*START)).text


def run(tmp_path, *arguments, typed=None):
    return CliRunner().invoke(main, [*arguments, "--data", tmp_path / "data"], typed, catch_exceptions=False)


def test_the_first_start_takes_a_free_port_and_later_ones_keep_to_it(tmp_path, monkeypatch):
    ports = []
    monkeypatch.setattr(start, "serve_on", lambda _listener, options, *_: ports.append(options.port))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(start, "_FIRST_CHOICES", [taken.getsockname()[1], free := free_port()])
        run(tmp_path, "start", "--host", "127.0.0.1")
    run(tmp_path, "start", "--host", "127.0.0.1")
    assert ports == [free, free]
    with socket.create_server(("127.0.0.1", free)):
        assert f"Another program is using port {free}" in run(tmp_path, "start", "--host", "127.0.0.1").stderr
    (tmp_path / "data" / "port.txt").write_text("eighty")
    assert "must hold a port number" in run(tmp_path, "start", "--host", "127.0.0.1").stderr


@pytest.mark.parametrize("dragged", ['"{}"'.format, lambda path: path.replace(" ", "\\ ") + " ", shlex.quote])
def test_a_backup_goes_to_documents_and_is_restored_by_dragging_it_in(tmp_path, monkeypatch, dragged):
    monkeypatch.setattr("umpire.launcher.__main__.user_documents_path", lambda: tmp_path / "Mes données")
    run_umpire(tmp_path / "data", "token")
    assert run(tmp_path, "backup").exit_code == 0
    [file] = (tmp_path / "Mes données").iterdir()
    assert ":" not in file.name
    assert "Nothing was changed" in run(tmp_path, "restore", typed="it's not there\n").stderr
    assert "Restored" in run(tmp_path, "restore", typed=f"{dragged(str(file))}\n").stdout
