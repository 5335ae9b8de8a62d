"""Locks between processes. Each is an empty SQLite file, because SQLite locks files alike on every system.

The system frees a lock when its process dies. A forked child does not inherit one.
"""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from umpire.store.folder import StoreError, create_folder

# Windows frees the locks of a killed process a moment after it has gone.
_SECONDS_TO_FREE = 1


class LockedError(StoreError):
    pass


def lock_file(file: Path, *, wait_seconds: float, alone: bool = True) -> ExitStack:
    """Held until the result is closed. Raises LockedError."""
    with ExitStack() as held:
        try:
            connection = held.enter_context(closing(sqlite3.connect(file, wait_seconds, isolation_level=None)))
            connection.execute("PRAGMA journal_mode=MEMORY")
            connection.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
            connection.execute("SELECT * FROM sqlite_master")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise LockedError(f"Another Umpire program is at work in {file.parent}. Let it finish.") from None
            raise StoreError(f"Cannot use {file}: {error}.") from None
        return held.pop_all()


def lock_folder(folder: Path, *, alone: bool) -> ExitStack:
    """The processes of gunicorn share the lock. A single-process server or a restore takes it alone."""
    try:
        return lock_file(create_folder(folder) / "in-use.lock", wait_seconds=_SECONDS_TO_FREE, alone=alone)
    except LockedError:
        raise LockedError(f"A server or a restore is running on {folder}. Stop it, or let it finish.") from None
