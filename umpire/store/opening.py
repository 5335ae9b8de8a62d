"""Gets the data ready for use, and keeps a restore away from a running server."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Engine

from umpire.store.backup import back_up_before
from umpire.store.database import SQLITE_FILE, StoreError, is_sqlite
from umpire.store.migrations import migrate


def open_store(database: Engine, folder: Path) -> None:
    """Creates the database or migrates it, after a backup."""
    with (folder / "opening.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if is_sqlite(database) and not (folder / SQLITE_FILE).exists():
            (folder / SQLITE_FILE).touch(mode=0o600)
        migrate(database, lambda: back_up_before("migration", database, folder))
        if is_sqlite(database):
            with database.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")


@contextmanager
def using_folder(folder: Path, *, alone: bool) -> Iterator[None]:
    """Servers share a folder; a restore needs it alone. A server's workers inherit its lock."""
    with (folder / "in-use.lock").open("a") as lock:
        try:
            fcntl.flock(lock, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
        except BlockingIOError:
            busy = "A server is running on" if alone else "A restore is running in"
            raise StoreError(f"{busy} {folder}. {'Stop it' if alone else 'Let it finish'} first.") from None
        yield
