"""The data folder, and the lock that keeps a restore away from a running server."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class StoreError(Exception):
    """The data cannot be used as asked. The message is for the person who runs the server."""


def made(folder: Path) -> Path:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


@contextmanager
def using_folder(folder: Path, *, alone: bool) -> Iterator[None]:
    """Servers share a folder; a restore needs it alone. A server's workers inherit its lock."""
    with (made(folder) / "in-use.lock").open("a") as lock:
        try:
            fcntl.flock(lock, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
        except BlockingIOError:
            busy = "A server is running on" if alone else "A restore is running in"
            raise StoreError(f"{busy} {folder}. {'Stop it' if alone else 'Let it finish'} first.") from None
        yield
