"""Backups. Each is a zip file that holds one SQLite database, whichever database the server uses.

The zip's checksum catches the damage that SQLite's own check cannot see.
"""

import os
import sqlite3
import zipfile
import zlib
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, Engine, MetaData, delete, insert, select, text
from sqlalchemy.exc import DatabaseError

from umpire.store.database import (
    APPLICATION_NAME,
    SQLITE_FILE,
    database_url,
    is_sqlite,
    own_engine,
    snapshot,
    writing,
)
from umpire.store.events import start_new_epoch
from umpire.store.folder import StoreError
from umpire.store.migrations import migrate, revision_of, upgrade
from umpire.store.tables import metadata

_ROWS_AT_ONCE = 2_000


def write_backup(database: Engine, file: Path) -> None:
    """A consistent copy, taken while the server runs. `file` appears whole or not at all."""
    if is_sqlite(database) and not Path(str(database.url.database)).exists():
        raise StoreError(f"There is no data to back up: {database.url.database} does not exist.")
    if not file.parent.is_dir():
        raise StoreError(f"The folder {file.parent} does not exist.")
    if file.name.startswith(SQLITE_FILE) and file.exists():
        raise StoreError(f"{file} is a database. Give the backup a name of its own.")
    with TemporaryDirectory(dir=file.parent, prefix=".umpire-") as scratch:
        copy, packed = Path(scratch, SQLITE_FILE), Path(scratch, "backup.zip")
        _copy_out(database, copy)
        packed.touch(mode=0o600)
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.write(copy, SQLITE_FILE)
        _move_durably(packed, file)


def back_up_before(reason: str, database: Engine, folder: Path) -> Path:
    file = _kept(folder, reason).with_suffix(".zip")
    write_backup(database, file)
    return file


def restore_backup(file: Path, database: Engine, folder: Path) -> Path | None:
    """Replaces the data of a stopped server. Returns where the earlier data was put, if there was any."""
    with TemporaryDirectory(dir=folder, prefix=".umpire-") as scratch:
        copy = _unpack(file, Path(scratch))
        with own_engine(database_url(copy.parent)) as restored:
            _check(restored, file)
            migrate(restored)
            with writing(restored) as connection:
                start_new_epoch(connection)
            if not is_sqlite(database):
                return _replace_rows(restored, database, folder)
        return _replace_file(copy, folder)


def _copy_out(database: Engine, copy: Path) -> None:
    with snapshot(database) as source:
        revision = revision_of(source)
        if revision is None:
            raise StoreError("There is no data to back up yet.")
        if isinstance(original := source.connection.driver_connection, sqlite3.Connection):
            with closing(sqlite3.connect(copy)) as target:
                original.backup(target)
            return
        with own_engine(database_url(copy.parent)) as other, writing(other) as connection:
            # The tables may be an earlier release's, when this is the backup before a migration.
            upgrade(connection, revision)
            tables = MetaData()
            tables.reflect(connection, only=lambda name, _: name != "alembic_version")
            _copy_rows(tables, source, connection)


def _copy_rows(tables: MetaData, source: Connection, target: Connection) -> None:
    for table in reversed(tables.sorted_tables):
        target.execute(delete(table))
    for table in tables.sorted_tables:
        for rows in source.execute(select(table)).mappings().partitions(_ROWS_AT_ONCE):
            target.execute(insert(table), [dict(row) for row in rows])


def _unpack(file: Path, scratch: Path) -> Path:
    try:
        with zipfile.ZipFile(file) as archive:
            return Path(archive.extract(SQLITE_FILE, scratch))
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError, ValueError) as error:
        raise _damaged(file) from error


def _check(restored: Engine, file: Path) -> None:
    try:
        with restored.connect() as connection:
            sound = connection.scalar(text("PRAGMA integrity_check")) == "ok" and revision_of(connection) is not None
    except DatabaseError as error:
        raise _damaged(file) from error
    if not sound:
        raise _damaged(file)


def _damaged(file: Path) -> StoreError:
    return StoreError(f"{file} is damaged, or is not a backup made by Umpire. Nothing was changed.")


def _replace_file(copy: Path, folder: Path) -> Path | None:
    # Moved rather than backed up: a restore is most needed when the old database cannot be read.
    earlier = [folder / f"{SQLITE_FILE}{suffix}" for suffix in ("", "-wal", "-shm", "-journal")]
    kept = _kept(folder, "restore") if any(file.exists() for file in earlier) else None
    if kept:
        kept.mkdir()
        for file in filter(Path.exists, earlier):
            file.rename(kept / file.name)
    copy.chmod(0o600)
    _move_durably(copy, folder / SQLITE_FILE)
    return kept


def _replace_rows(restored: Engine, database: Engine, folder: Path) -> Path | None:
    others = text(
        "SELECT count(*) FROM pg_stat_activity "
        "WHERE datname = current_database() AND application_name = :name AND pid <> pg_backend_pid()"
    )
    with database.connect() as connection:
        if connection.scalar(others, {"name": APPLICATION_NAME}):
            raise StoreError("A server is using this database. Stop it on every host, then restore.")
        has_data = revision_of(connection) is not None
    kept = back_up_before("restore", database, folder) if has_data else None
    migrate(database)
    with snapshot(restored) as source, writing(database) as target:
        _copy_rows(metadata, source, target)
    return kept


def _kept(folder: Path, reason: str) -> Path:
    (folder / "backups").mkdir(mode=0o700, exist_ok=True)
    return folder / "backups" / f"before-{reason}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"


def _move_durably(source: Path, target: Path) -> None:
    _flush(source)
    source.replace(target)
    _flush(target.parent)


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
