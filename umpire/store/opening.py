"""Gets the data ready for use."""

import fcntl
from pathlib import Path

from sqlalchemy import Engine

from umpire.store.backup import back_up_before
from umpire.store.database import SQLITE_FILE, is_sqlite
from umpire.store.folder import made
from umpire.store.migrations import migrate
from umpire.store.tokens import cookie_secret


def open_store(database: Engine, folder: Path) -> str:
    """Creates the database or migrates it, after a backup. Returns the secret that signs the desk's cookies."""
    with (made(folder) / "opening.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if is_sqlite(database) and not (folder / SQLITE_FILE).exists():
            (folder / SQLITE_FILE).touch(mode=0o600)
        migrate(database, lambda: back_up_before("migration", database, folder))
        with database.connect() as connection:
            if is_sqlite(database):
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            return cookie_secret(connection)
