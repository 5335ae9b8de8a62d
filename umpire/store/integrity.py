"""Checks a database for damage."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from umpire.store.folder import StoreError

_POSTGRESQL_DAMAGE = ("XX001", "XX002", "42P01")  # A bad page, a bad index, a missing table.


class DamageError(StoreError):
    """Says what is wrong with a database. The caller adds which one it is and what to do."""


def is_damage(error: BaseException) -> bool:
    """Whether an error of the driver or of SQLAlchemy means that the database is damaged."""
    cause = getattr(error, "orig", error)
    sqlite_code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
    postgresql_code = getattr(cause, "sqlstate", None)
    return sqlite_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or postgresql_code in _POSTGRESQL_DAMAGE


def open_existing(file: Path, wait_seconds: float = 5) -> closing[sqlite3.Connection]:
    """Never creates the file. `Path.as_uri` would give a Windows share an address that SQLite refuses."""
    return closing(sqlite3.connect(f"file:{quote(os.fsencode(file), safe='')}?mode=rw", wait_seconds, uri=True))


def is_empty(file: Path) -> bool:
    return not file.exists() or file.stat().st_size == 0


def check_pages(file: Path) -> None:
    """The quicker check: every page of a SQLite file is there and well formed."""
    with _opened(file) as connection:
        _run_check(connection, "quick_check")


def check_integrity(file: Path) -> None:
    """Also compares the indexes with the tables, and reads every value, which SQLite's own check does not."""
    with _opened(file) as connection:
        _run_check(connection, "integrity_check")
        connection.text_factory = bytes.decode  # So that broken text raises a ValueError.
        for table in _tables(connection):
            columns = connection.execute("SELECT name, type FROM pragma_table_info(?)", [table]).fetchall()
            json_places = [place for place, (name, kind) in enumerate(columns) if kind == "JSON" or name == "body"]
            try:
                for row in connection.execute(f'SELECT * FROM "{table}"'):
                    for place in json_places:
                        if isinstance(row[place], str):
                            json.loads(row[place])
            except ValueError:
                raise DamageError(f"a row of {table} cannot be read") from None


@contextmanager
def _opened(file: Path) -> Iterator[sqlite3.Connection]:
    """A new connection, because one in use answers from its cache."""
    # SQLite would take an empty file for a new database, and delete the write-ahead file beside it.
    if is_empty(file):
        raise DamageError("the file is empty" if file.exists() else "the file is missing")
    try:
        with open_existing(file) as connection:
            if not {"alembic_version", "installation"} <= set(_tables(connection)):
                raise DamageError("it does not hold Umpire's tables")
            yield connection
    except UnicodeDecodeError:
        raise DamageError("its list of tables cannot be read") from None
    except sqlite3.DatabaseError as error:
        if is_damage(error) or error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
            raise DamageError(str(error).partition("\n")[0]) from error
        raise


def _tables(connection: sqlite3.Connection) -> list[str]:
    return [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]


def _run_check(connection: sqlite3.Connection, pragma: str) -> None:
    (finding,) = connection.execute(f"PRAGMA {pragma}(1)").fetchone()
    if finding != "ok":
        raise DamageError(finding.splitlines()[-1])
