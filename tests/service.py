"""The service as tests use it: through Flask's test client, or as a real `umpire serve` on loopback."""

import io
import os
import signal
import socket
import subprocess
import sys
import time
import uuid
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import pytest
import requests
from click.testing import CliRunner

from umpire.cli import main

ROSTER = """number,name,side,unit,role
7,Tom Hale,allied,2/506 PIR,soldier
8,René Moreau,allied,2/506 PIR,soldier
12,Zoë O'Brien,allied,2/506 PIR,medic
31,Lise Marchand,allied,Maquis,partisan
101,Jürgen Weiß,axis,3./916,soldier
102,Sam Miller,axis,3./916,medic
"""


def now_text():
    return datetime.now(UTC).isoformat()


def action(kind, subject=None, at=None, **fields):
    named = {"subject": subject} if subject else {}
    return {"id": str(uuid.uuid4()), "kind": kind, "at": at or now_text(), **named, **fields}


class Api:
    """Calls the API with one token. `send` gives the status and the JSON; the verbs insist on success."""

    def __init__(self, client, token):
        """`client` is a Flask test client, or a server's URL."""
        self.client, self.token = client, token

    def with_token(self, token):
        return Api(self.client, token)

    def send(self, method, path, body=None, file=None):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if isinstance(self.client, str):
            files = {"file": file} if file else None
            reply = requests.request(
                method, f"{self.client}/api/v1{path}", json=body, files=files, headers=headers, timeout=120
            )
            return reply.status_code, reply.json()
        content = {"data": {"file": (io.BytesIO(file[1]), file[0])}} if file else {"json": body}
        reply = self.client.open(f"/api/v1{path}", method=method, headers=headers, **content)
        return reply.status_code, reply.json

    def call(self, method, path, body=None, file=None):
        status, reply = self.send(method, path, body, file)
        assert status in (200, 201), (status, reply)
        return reply

    def get(self, path):
        return self.call("GET", path)

    def post(self, path, body=None, file=None):
        return self.call("POST", path, body, file)


class Weekend:
    """An event with a roster (CSV text) and one scenario, which starts now unless told otherwise."""

    def __init__(self, api, roster=ROSTER, settings=None, starts_at=None, timezone="America/Chicago"):
        self.api = api
        self.event = api.post("/events", {"name": "Spring Tactical", "timezone": timezone})["id"]
        self.path = f"/events/{self.event}"
        people = api.post(f"{self.path}/roster", file=("roster.csv", roster.encode()))["participants"] if roster else []
        self.tags = {person["name"]: person["tag"] for person in people}
        # A test that gives no start runs on any day of the week, so it gets Saturday's dead time.
        settings = settings if starts_at else {"dead_minutes": 30, **(settings or {})}
        self.scenario = self.add_scenario("The crossroads", starts_at, settings)

    def add_scenario(self, name, starts_at=None, settings=None):
        body = {"name": name, "starts_at": starts_at or now_text(), "settings": settings or {}}
        return self.api.post(f"{self.path}/scenarios", body)["id"]

    def record(self, *actions):
        return self.api.post(f"/scenarios/{self.scenario}/actions", {"actions": list(actions)})["results"]

    def actions(self):
        page = {"more": True, "cursor": "", "actions": []}
        found = []
        while page["more"]:
            page = self.api.get(f"{self.path}/actions?after={page['cursor']}")
            found += page["actions"]
        return found

    def state(self, at=None):
        return self.api.get(f"/scenarios/{self.scenario}/state" + (f"?at={at.replace('+', '%2B')}" if at else ""))

    def join_code(self, role, ccp=None):
        """The reply holds the `code` and the `link`."""
        return self.api.post(f"{self.path}/join-codes", {"role": role, "ccp": ccp})

    def join(self, role, ccp=None):
        """A new phone's credentials."""
        return self.api.with_token(None).post("/join", {"code": self.join_code(role, ccp)["code"]})


def run_umpire(folder, *arguments, database_url=None):
    """Runs an `umpire` command in this process, which saves starting another."""
    arguments = [*map(str, arguments), "--data", str(folder)]
    return CliRunner().invoke(main, arguments, env={"UMPIRE_DATABASE_URL": database_url}, catch_exceptions=False)


def wait_until(holds, describe=lambda: "The wait timed out"):
    deadline = time.monotonic() + 120
    while not holds():
        assert time.monotonic() < deadline, describe()
        time.sleep(0.01)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class LiveServer:
    """A real server that can be stopped and started again on the same port and data."""

    def __init__(self, folder, *options, database_url=None, command=(sys.executable, "-m", "umpire"), workers=1):
        """With `workers=None` it takes the command's own default."""
        self.folder, self.command, self.port = folder, command, free_port()
        self.options = ["--workers", str(workers), *options] if workers else options
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = {**os.environ, "UMPIRE_DATABASE_URL": database_url or ""}
        self.output = folder.parent / f"server-{self.port}.log"
        self.process = None

    def run(self, *arguments, check=True):
        """Another `umpire` command on the same data."""
        command = [*self.command, *arguments, "--data", self.folder]
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=120)
        assert not check or done.returncode == 0, done.stderr
        return done

    def organiser(self):
        done = run_umpire(self.folder, "token", database_url=self.environment["UMPIRE_DATABASE_URL"])
        assert done.exit_code == 0, done.output
        return Api(self.url, done.stdout.splitlines()[-1])

    def start(self):
        command = [*self.command, "serve", "--host", "127.0.0.1", "--port", str(self.port), "--data", self.folder]
        with self.output.open("w") as output:
            self.process = subprocess.Popen(
                [*command, *self.options],
                env=self.environment,
                cwd=self.folder.parent,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        said = self.output.read_text
        wait_until(lambda: "Umpire is serving" in said() or self.process.poll() is not None, said)
        assert self.process.poll() is None, said()
        return self

    def stop(self):
        """Kills every process of the server at once, as a power cut would."""
        if self.process:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None
            self._wait_for_workers()

    def _wait_for_workers(self):
        for _ in range(500):
            try:
                socket.create_server(("127.0.0.1", self.port)).close()
                return
            except OSError:
                time.sleep(0.02)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class WindowsLikeServer(LiveServer):
    """The single-process server. It and its commands run without what Windows lacks."""

    def __init__(self, folder, *options, **named):
        super().__init__(folder, "--single-process", *options, **named)
        like_windows = Path(__file__).parent / "support" / "like_windows"
        self.environment |= {"PYTHONPATH": str(like_windows), "PYTHONWARNDEFAULTENCODING": "1"}


on_both_servers = pytest.mark.parametrize("kind", [LiveServer, WindowsLikeServer])
