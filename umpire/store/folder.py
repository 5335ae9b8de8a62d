"""The data folder and its files."""

import os
import sys
from contextlib import suppress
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
    _flush(source, os.O_RDWR)  # Windows flushes only a file that is open for writing.
    source.replace(target)
    with suppress(PermissionError):  # Windows cannot open a folder, and journals the move itself.
        _flush(target.parent, os.O_RDONLY)


def _flush(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            # There, fsync stops at the drive's cache. Some network and USB drives refuse to go further.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
