import os
import signal
import socket

import requests

from tests.service import LiveServer, Weekend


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


def test_ctrl_c_finishes_a_request_and_stops_quietly_though_a_browser_is_open(tmp_path):
    with LiveServer(tmp_path / "data") as server, requests.Session() as browser:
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


def test_a_port_in_use_is_said_in_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = LiveServer(tmp_path).run("serve", "--port", str(taken.getsockname()[1]), check=False)
    assert (done.returncode, done.stderr.count("\n"), "in use" in done.stderr) == (1, 1, True)


def test_a_bad_database_url_is_said_without_its_password(tmp_path):
    done = LiveServer(tmp_path, database_url="mysql://me:hunter2@localhost/x").run("token", check=False)
    assert ("postgresql://" in done.stderr, "hunter2" in done.stderr) == (True, False)


def test_stalled_phones_hold_up_nobody(server):
    stalled = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(50)]
    for connection in stalled:
        connection.sendall(b"POST /api/v1/join HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{")
    assert requests.get(f"{server.url}/healthz", timeout=30).status_code == 200
    for connection in stalled:
        connection.close()


def test_an_endless_chunked_body_is_refused(server):
    chunks = (b" " * 1024 for _ in range(300))
    reply = requests.post(f"{server.url}/api/v1/join", data=chunks, timeout=30)
    assert (reply.status_code, "too large" in reply.json()["message"]) == (413, True)
