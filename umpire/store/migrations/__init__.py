"""Brings a database up to this release's tables. Each file in `versions` is named after its revision."""

from collections.abc import Callable
from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text

from umpire.store.database import is_sqlite, writing
from umpire.store.folder import StoreError

_FOLDER = Path(__file__).parent
_POSTGRESQL_LOCK = 1944


def revisions() -> list[str]:
    return sorted(file.name.partition("_")[0] for file in (_FOLDER / "versions").glob("[0-9]*.py"))


def revision_of(connection: Connection) -> str | None:
    """None for an empty database."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found is not None and found not in revisions():
        raise StoreError(
            f"This data was written by a newer release of Umpire (format {found}; this release reads up to "
            f"{revisions()[-1]}). Install that release or a later one. Nothing was changed."
        )
    return found


def migrate(database: Engine, back_up: Callable[[], object] = lambda: None) -> None:
    """Safe to run from several processes at once. `back_up` runs first if there is data to change."""
    with database.connect() as connection:
        found = revision_of(connection)
    if found == revisions()[-1]:
        return
    if found is not None:
        back_up()
    with writing(database) as connection:
        if not is_sqlite(connection):
            _check_encoding(connection)
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _POSTGRESQL_LOCK})
        upgrade(connection, "head")


def _check_encoding(connection: Connection) -> None:
    encoding = connection.scalar(text("SHOW server_encoding"))
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise StoreError(f"The database's encoding is {encoding}, which cannot hold every name. Create it as UTF8.")


def upgrade(connection: Connection, revision: str) -> None:
    # Imported here because a server that has nothing to migrate should not carry Alembic in memory.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, revision)
