"""The data folder, its files, and the lock that keeps a restore away from a running server."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

BACKUPS = "backups"
_USED = "used"
_OTHER_SIGNS_OF_USE = ("edition", "umpire.sqlite3.lock", "umpire.sqlite3-wal", f"{BACKUPS}/before-*")


class StoreError(Exception):
    """The data cannot be used as asked. The message is for the person who runs the server."""


def create_folder(folder: Path) -> Path:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def mark_used(folder: Path) -> None:
    if not (folder / _USED).exists():
        (folder / _USED).touch()


def has_been_used(folder: Path) -> bool:
    """Release 1.0 wrote no `used` file, so its other files count too."""
    return any(any(folder.glob(sign)) for sign in (_USED, *_OTHER_SIGNS_OF_USE))


def move_durably(source: Path, target: Path) -> None:
    _flush(source)
    source.replace(target)
    _flush(target.parent)


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


@contextmanager
def file_lock(file: Path | str, mode: int = fcntl.LOCK_EX) -> Iterator[None]:
    """Not filelock: its flock cannot be shared, and it polls where this queues, at 40 times the cost of a lock."""
    descriptor = os.open(file, os.O_RDONLY | os.O_CREAT, 0o600)
    try:
        fcntl.flock(descriptor, mode)
        yield
    finally:
        os.close(descriptor)


def lock_folder(folder: Path, *, alone: bool) -> ExitStack:
    """Servers share the lock, and their workers inherit it. A restore takes it alone."""
    held, mode = ExitStack(), fcntl.LOCK_EX if alone else fcntl.LOCK_SH
    try:
        held.enter_context(file_lock(create_folder(folder) / "in-use.lock", mode | fcntl.LOCK_NB))
    except BlockingIOError:
        busy = "A server is running on" if alone else "A restore is running in"
        raise StoreError(f"{busy} {folder}. {'Stop it' if alone else 'Let it finish'} first.") from None
    return held
