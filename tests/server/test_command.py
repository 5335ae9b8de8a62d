import http.client
import json
import os
import signal
import socket
import subprocess
import sys

import pytest
import requests

from tests.service import LiveServer, Weekend, WindowsLikeServer, on_both_servers, run_umpire


def test_a_token_works_before_the_first_serve_and_beside_a_running_one(tmp_path):
    server = LiveServer(tmp_path / "data")
    early = server.organiser()
    with server:
        assert requests.get(f"{server.url}/healthz").status_code == 200
        weekend = Weekend(early)
        assert server.organiser().get(weekend.path)["name"] == "Spring Tactical"

        recovered = early.with_token(server.run("token", "--end-others").stdout.splitlines()[-1])
        assert [api.send("GET", weekend.path)[0] for api in (early, recovered)] == [401, 200]

        requests.get(f"{server.url}/api/v1/nothing?token={early.token}")
        server.process.terminate()
        assert server.process.wait(timeout=60) == 0
    assert "ump_" not in server.output.read_text()
    assert "code=" not in server.output.read_text()
    assert (server.folder / "umpire.sqlite3").stat().st_mode & 0o077 == 0


@on_both_servers
def test_ctrl_c_finishes_a_request_and_stops_quietly_though_a_browser_is_open(tmp_path, kind):
    with kind(tmp_path / "data") as server, requests.Session() as browser:
        with socket.create_connection(("127.0.0.1", server.port)) as phone:
            phone.sendall(b"POST /api/v1/rulings/tmhs/medic-allowance HTTP/1.1\r\nHost: localhost\r\n")
            phone.sendall(b"Content-Length: 2\r\nExpect: 100-continue\r\n\r\n")
            assert b" 100 " in phone.recv(99)
            browser.get(f"{server.url}/healthz")
            said = server.output.read_text()
            os.killpg(server.process.pid, signal.SIGINT)
            phone.sendall(b"{}")
            assert b" 200 " in phone.recv(99)
        assert server.process.wait(timeout=60) == 0
    assert server.output.read_text() == said


@pytest.mark.parametrize("options", [[], ["--single-process"]])
def test_closing_the_terminal_stops_the_server_quietly_though_a_phone_has_stalled(tmp_path, options):
    at_a_terminal = (
        "from signal import *; signal(SIGHUP, SIG_DFL); "
        "import umpire.cli, umpire.server.connections as c; c.SECONDS_TO_FINISH = 0.5; umpire.cli.main()"
    )
    server = LiveServer(tmp_path / "data", *options, command=(sys.executable, "-c", at_a_terminal))
    with server, socket.create_connection(("127.0.0.1", server.port)) as phone:
        phone.sendall(b"POST /api/v1/rulings/tmhs/medic-allowance HTTP/1.1\r\nHost: localhost\r\n")
        phone.sendall(b"Content-Length: 2\r\nExpect: 100-continue\r\n\r\n")
        assert b" 100 " in phone.recv(99)
        said = server.output.read_text()
        server.process.send_signal(signal.SIGHUP)
        assert server.process.wait(timeout=60) == 0
    assert server.output.read_text() == said


def test_under_nohup_it_outlives_its_terminal_and_writes_to_a_log_that_is_not_utf_8(tmp_path):
    server = LiveServer(tmp_path / "data", command=("nohup", sys.executable, "-m", "umpire"))
    server.environment["PYTHONIOENCODING"] = "ascii"
    with server:
        server.process.send_signal(signal.SIGHUP)
        assert server.organiser().get("/events") == {"events": []}
        assert server.process.poll() is None


def test_a_fault_at_the_start_is_said_in_one_line(tmp_path):
    rubbish = tmp_path / "umpire.sqlite3"
    rubbish.write_text("rubbish" * 999)

    def said(*options):
        done = LiveServer(tmp_path).run("serve", "--port", "0", *options, check=False)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
        return done.stderr

    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in said("--port", str(taken.getsockname()[1]))
    assert "--cert must be" in said("--cert", rubbish, "--key", rubbish)
    assert "not a database" in said()


def test_the_master_imports_no_framework():
    loaded = "import sys, umpire.cli, umpire.server.master; print(*sys.modules)"
    modules = set(subprocess.check_output([sys.executable, "-c", loaded], text=True).split())
    assert modules & {"gunicorn", "flask", "sqlalchemy"} == {"gunicorn"}


def test_phones_fetch_their_setup_after_an_upgrade_but_not_after_a_restart(server):
    weekend = Weekend(server.organiser())

    def revision_after_a_restart():
        server.stop()
        server.start()
        return weekend.api.get(f"{weekend.path}/records")["revision"]

    before = weekend.api.get(f"{weekend.path}/records")["revision"]
    assert revision_after_a_restart() == before
    (server.folder / "edition").write_text("an earlier release's")
    assert revision_after_a_restart() == before + 1


def test_a_bad_database_url_is_said_without_its_password(tmp_path):
    done = LiveServer(tmp_path, database_url="mysql://me:hunter2@localhost/x").run("token", check=False)
    assert ("postgresql://" in done.stderr, "hunter2" in done.stderr) == (True, False)


@pytest.fixture(scope="module", params=[LiveServer, WindowsLikeServer])
def each_server(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("each") / "data") as running:
        yield running


def test_an_endless_chunked_body_is_refused(each_server):
    server = each_server
    chunks = (b" " * 1024 for _ in range(300))
    reply = requests.post(f"{server.url}/api/v1/join", data=chunks, timeout=30)
    assert (reply.status_code, "too large" in reply.json()["message"]) == (413, True)


def test_broken_http_gets_json_and_leaves_no_token_in_the_log(each_server):
    server = each_server
    said = server.output.read_text()
    post = b"POST /api/v1/join HTTP/1.1\r\nHost: localhost\r\n"
    for status, request in [
        (400, post + b"Authorization Bearer ump_secret\r\n\r\n"),
        (400, b"GET /desk/sign-in?code=ump_secret\r\n\r\n"),
        (400, post + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n"),
        (413, post + b"Cookie: " + b"a" * 70_000 + b"\r\n\r\n"),
        (413, b"GET /?" + b"a" * 5_000 + b" HTTP/1.1\r\n\r\n"),
    ]:
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as client:
            client.sendall(request)
            with http.client.HTTPResponse(client) as reply:
                reply.begin()
                assert (reply.status, "request" in json.load(reply)["message"]) == (status, True)
    assert server.output.read_text() == said


def test_an_address_that_no_phone_could_open_is_refused(tmp_path):
    for url in ("example.org", "https://example.org:abc"):
        assert "--url must look like" in run_umpire(tmp_path, "serve", "--url", url).stderr
