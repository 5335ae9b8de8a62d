"""Backups. Each is a zip file that holds one SQLite database, whichever database the server uses.

The zip's checksum catches the damage that SQLite's own check cannot see.
"""

import sqlite3
import zipfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, Engine, MetaData, delete, insert, select, text
from sqlalchemy.exc import DBAPIError

from umpire.store.backup_files import recovery_advice, remember_backup, unpack
from umpire.store.database import (
    APPLICATION_NAME,
    SQLITE_FILE,
    database_url,
    is_sqlite,
    own_engine,
    snapshot,
    sqlite_file,
    writing,
)
from umpire.store.events import start_new_epoch
from umpire.store.folder import BACKUPS, StoreError, has_been_used, mark_used, move_durably
from umpire.store.integrity import DamageError, check_integrity, is_damage, is_empty
from umpire.store.migrations import migrate, revision_of, upgrade
from umpire.store.tables import metadata

_ROWS_AT_ONCE = 2_000


def check_database(database: Engine, folder: Path) -> bool:
    """Whether there is data. Raises for a damaged SQLite file, or an empty database in a folder that has been used."""
    if is_sqlite(database):
        name, has_data = str(sqlite_file(database)), not is_empty(sqlite_file(database))
    else:
        with database.connect() as connection:
            name, has_data = f"The PostgreSQL database {database.url.database}", revision_of(connection) is not None
    if not has_data and has_been_used(folder):
        raise StoreError(
            f"{name} is empty or missing, but {folder} has held data before. {recovery_advice(folder)} "
            "If the data is in another database, correct UMPIRE_DATABASE_URL. To start afresh, use an empty folder."
        )
    if has_data and is_sqlite(database):
        try:
            check_integrity(sqlite_file(database))
        except DamageError as damage:
            raise StoreError(f"{name} is damaged and cannot be used: {damage}. {recovery_advice(folder)}") from damage
    return has_data


def write_backup(database: Engine, file: Path, folder: Path) -> None:
    """A consistent copy, taken while the server runs. `file` is replaced only by a complete, checked backup."""
    if not file.parent.is_dir():
        raise StoreError(f"The folder {file.parent} does not exist.")
    if file.name.startswith(SQLITE_FILE) and file.exists():
        raise StoreError(f"{file} is a database. Give the backup a name of its own.")
    try:
        if not check_database(database, folder):
            raise StoreError(f"There is no data to back up in {folder if is_sqlite(database) else 'this database'}.")
        _write_checked(database, file, folder)
    except StoreError as fault:
        raise StoreError(f"No backup was written, and no file was replaced. {fault}") from fault
    remember_backup(file, folder)


def _write_checked(database: Engine, file: Path, folder: Path) -> None:
    with TemporaryDirectory(dir=file.parent, prefix=".umpire-") as scratch:
        copy, packed = Path(scratch, SQLITE_FILE), Path(scratch, "backup.zip")
        try:
            _copy_out(database, copy)
        except DamageError as damage:
            raise DamageError(f"The database is damaged: {damage}. {recovery_advice(folder)}") from damage
        packed.touch(mode=0o600)
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.write(copy, SQLITE_FILE)
        copy.unlink()
        try:
            unpack(packed, copy.parent)
        except DamageError as damage:
            raise StoreError(f"The copy in {file.parent} came out damaged. Try again, on another disk.") from damage
        move_durably(packed, file)


def back_up_before(reason: str, database: Engine, folder: Path) -> Path:
    file = _new_backup_path(folder, reason).with_suffix(".zip")
    _write_checked(database, file, folder)
    return file


def restore_backup(file: Path, database: Engine, folder: Path) -> Path | None:
    """Replaces the data of a stopped server. Returns where the earlier data was put, if there was any."""
    with TemporaryDirectory(dir=folder, prefix=".umpire-") as scratch:
        try:
            copy = unpack(file, Path(scratch))
        except DamageError as damage:
            raise StoreError(f"{damage} Nothing was changed. {recovery_advice(folder)}") from damage
        with own_engine(database_url(copy.parent)) as restored:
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
            try:
                _copy_rows(tables, source, connection)
            except DBAPIError as error:
                if is_damage(error):
                    raise DamageError(str(error.orig).partition("\n")[0]) from error
                raise


def _copy_rows(tables: MetaData, source: Connection, target: Connection) -> None:
    for table in reversed(tables.sorted_tables):
        target.execute(delete(table))
    for table in tables.sorted_tables:
        for rows in source.execute(select(table)).mappings().partitions(_ROWS_AT_ONCE):
            target.execute(insert(table), [dict(row) for row in rows])


def _replace_file(copy: Path, folder: Path) -> Path | None:
    # Moved rather than backed up: a restore is most needed when the old database cannot be read.
    earlier = [folder / f"{SQLITE_FILE}{suffix}" for suffix in ("", "-wal", "-shm", "-journal")]
    kept = _new_backup_path(folder, "restore") if any(file.exists() for file in earlier) else None
    if kept:
        kept.mkdir()
        for file in filter(Path.exists, earlier):
            file.rename(kept / file.name)
    copy.chmod(0o600)
    move_durably(copy, folder / SQLITE_FILE)
    mark_used(folder)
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
    try:
        kept = back_up_before("restore", database, folder) if has_data else None
    except DamageError as damage:
        raise StoreError(
            "The PostgreSQL database is damaged, so its data cannot be set aside. Nothing was changed. "
            "Create an empty database, name it in UMPIRE_DATABASE_URL, and restore again."
        ) from damage
    migrate(database)
    with snapshot(restored) as source, writing(database) as target:
        _copy_rows(metadata, source, target)
    mark_used(folder)
    return kept


def _new_backup_path(folder: Path, reason: str) -> Path:
    (folder / BACKUPS).mkdir(mode=0o700, exist_ok=True)
    return folder / BACKUPS / f"before-{reason}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
