"""Programs that some tests need and that pip and npm do not install."""

import os
import shutil
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from tests.service import free_port

_DEBIAN_POSTGRESQL = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)


def needed(program):
    """Its path. Without it the test is skipped on a developer's machine, and fails in CI."""
    found = shutil.which(program, path=os.pathsep.join([*map(str, _DEBIAN_POSTGRESQL), os.environ["PATH"]]))
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Install {program} to run this test.")
    return found


@contextmanager
def running_postgresql():
    """A throwaway server on loopback. Gives a function that makes an empty database and returns its URL."""
    initdb, pg_ctl, port = needed("initdb"), needed("pg_ctl"), free_port()
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
    with tempfile.TemporaryDirectory(prefix="umpire-pg-") as folder:
        if user:
            shutil.chown(folder, user)

        def run(*command):
            subprocess.run([*command, "-D", "data"], user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        def new_database():
            name = f"test_{uuid.uuid4().hex}"
            with psycopg.connect(f"postgresql://umpire@127.0.0.1:{port}/postgres", autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE {name}")
            return f"postgresql://umpire@127.0.0.1:{port}/{name}"

        run(initdb, "--username=umpire", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        run(pg_ctl, "start", "--wait", "--log=log", "-o", f"-h 127.0.0.1 -p {port} -k '' -c fsync=off")
        try:
            yield new_database
        finally:
            run(pg_ctl, "stop", "--mode=immediate")
