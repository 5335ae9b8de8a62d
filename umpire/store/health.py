"""Whether a running server can read its database."""

import threading
import time

from gevent import get_hub
from sqlalchemy import Engine, func, literal_column, select

from umpire.store.database import is_sqlite, sqlite_file
from umpire.store.integrity import check_pages
from umpire.store.tables import installation, metadata

# The route is public, so reading every page may take at most a twentieth of a worker's time.
_REST_PER_SECOND_OF_READING = 19


class HealthCheck:
    def __init__(self) -> None:
        self._one_at_a_time = threading.Lock()
        self._next_full_read = 0.0

    def run(self, database: Engine) -> None:
        """Raises the database's error, or a `DamageError`."""
        with database.connect() as connection:
            connection.execute(select(installation))
        if not self._one_at_a_time.acquire(blocking=is_sqlite(database)):
            return  # Queueing here would add up the waits for a PostgreSQL server that has just gone silent.
        try:
            started = time.monotonic()
            if started >= self._next_full_read:
                _read_every_page(database)
                ended = time.monotonic()
                self._next_full_read = ended + (ended - started) * _REST_PER_SECOND_OF_READING
        finally:
            self._one_at_a_time.release()


def _read_every_page(database: Engine) -> None:
    if is_sqlite(database):
        # In a real thread, so that the worker answers phones meanwhile.
        if fault := get_hub().threadpool.apply(_fault_in_pages, [database]):
            raise fault
        return
    with database.connect() as connection:
        for table in metadata.sorted_tables:
            # Counting whole rows reads the table itself, and not just an index.
            connection.execute(select(func.count(literal_column(f"{table.name}.*"))).select_from(table))


def _fault_in_pages(database: Engine) -> Exception | None:
    """Returned and not raised, because gevent prints a traceback for whatever a thread raises."""
    try:
        check_pages(sqlite_file(database))
    except Exception as fault:
        return fault
    return None
