"""The real Flask app and its SQLite file, answering a Node script down a socket pair.

Node waits for each answer, which keeps a run in the order that its seed chose. Only the clock is replaced.
"""

import json
import os
import socket
import subprocess
import tempfile
from pathlib import Path
from unittest.mock import patch

from click.testing import CliRunner

from tests.support.twin import bundle
from umpire.app import create_app
from umpire.cli import main
from umpire.services.limits import RateLimit
from umpire.store.database import engine


class Backend:
    def __init__(self, folder):
        self.folder = folder
        self.app = None
        self.now = 0

    def start(self):
        self.app = create_app(self.folder)
        # The limit goes by real time, in which a day's requests come within seconds.
        self.app.config["RATE_LIMIT"] = RateLimit(at_once=10**9)
        self.client = self.app.test_client()

    def stop(self):
        if self.app:
            with self.app.app_context():
                engine().dispose()
        self.app = self.client = None

    def command(self, name):
        """Runs `umpire token`, `umpire backup` or `umpire restore`."""
        file = [] if name == "token" else [str(self.folder.parent / "backup.zip")]
        done = CliRunner().invoke(main, [name, *file, "--data", str(self.folder)], env={"UMPIRE_DATABASE_URL": None})
        assert done.exit_code == 0, done.output
        return done.stdout.splitlines()[-1]

    def request(self, method, path, headers, body=None):
        reply = self.client.open(path, method=method, headers=headers, data=body)
        assert reply.status_code < 500, (method, path, reply.text)
        return {"status": reply.status_code, "text": reply.text}

    def answer(self, line):
        call = json.loads(line)
        self.now = call.pop("now")
        return json.dumps(getattr(self, call.pop("do"))(**call)).encode() + b"\n"


def run_with_backend(script, *arguments):
    """Runs a TypeScript file beside this one. Returns its exit status and all that it printed."""
    ours, theirs = socket.socketpair()
    with tempfile.TemporaryDirectory(prefix="umpire-day-") as folder, tempfile.TemporaryFile("w+") as output, ours:
        data = Path(folder) / "data"
        data.mkdir()
        backend = Backend(data)
        with theirs:
            node = subprocess.Popen(
                ["node", bundle(Path(__file__).with_name(script)), *arguments],
                env={**os.environ, "UMPIRE_BACKEND": str(theirs.fileno())},
                pass_fds=[theirs.fileno()],
                stdout=output,
                stderr=output,
            )
        ours.settimeout(600)
        try:
            with patch("umpire.services.clock.now", lambda: backend.now), ours.makefile("rb") as lines:
                for line in lines:
                    ours.sendall(backend.answer(line))
            node.wait(60)
        finally:
            node.kill()
            backend.stop()
        output.seek(0)
        return node.wait(), output.read()
