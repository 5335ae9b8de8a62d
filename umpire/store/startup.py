"""Creates, checks and migrates the database at a start."""

from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Engine

from umpire.store.backup import back_up_before, check_database
from umpire.store.database import SQLITE_FILE, database_url, empty_write_ahead_file, is_sqlite, own_engine
from umpire.store.folder import create_folder, mark_used, move_durably
from umpire.store.locks import lock_file
from umpire.store.migrations import migrate
from umpire.store.tokens import cookie_secret

_LONGEST_OPENING_SECONDS = 3_600


def open_store(database: Engine, folder: Path) -> str:
    """Creates the database, or checks it and migrates it after a backup. Returns the secret for the desk's cookies."""
    with lock_file(create_folder(folder) / "opening.lock", wait_seconds=_LONGEST_OPENING_SECONDS):
        if not check_database(database, folder) and is_sqlite(database):
            _create_sqlite_file(folder)
        migrate(database, lambda: back_up_before("migration", database, folder))
        mark_used(folder)
        with database.connect() as connection:
            if is_sqlite(database):
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                empty_write_ahead_file(database)  # The last server may have stopped before its checkpoint.
            return cookie_secret(connection)


def _create_sqlite_file(folder: Path) -> None:
    """Built aside and then moved, so that an interrupted first start is not mistaken for lost data."""
    with TemporaryDirectory(dir=folder, prefix=".umpire-") as scratch:
        new = Path(scratch, SQLITE_FILE)
        new.touch(mode=0o600)
        with own_engine(database_url(new.parent)) as database:
            migrate(database)
        move_durably(new, folder / SQLITE_FILE)
