"""A PostgreSQL connection that gives up on a silent server.

The server's own timeouts cannot do that, and TCP's do not while a frozen host or a proxy still acknowledges packets.
"""

import time
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen

from umpire.store.database import current_engine

REQUEST_SILENCE_SECONDS = 8  # Longer than the wait for a lock.
COMMAND_SILENCE_SECONDS = 300  # One statement of a migration or a restore may take minutes.

Result = TypeVar("Result")


class _SilenceError(psycopg.OperationalError):
    pass


class TimeLimitedConnection(psycopg.Connection[Any]):
    def wait(self, gen: PQGen[Result], *args: Any, **kwargs: Any) -> Result:
        seconds = REQUEST_SILENCE_SECONDS if current_engine.get(None) else COMMAND_SILENCE_SECONDS
        try:
            return super().wait(_until_silent_for(seconds, gen), *args, **kwargs)
        except _SilenceError:
            self.pgconn.finish()  # The pool drops a closed connection.
            raise


def _until_silent_for(seconds: float, operation: PQGen[Result]) -> PQGen[Result]:
    """psycopg resumes an operation several times a second, and says whether its socket is ready."""
    last_heard = time.monotonic()
    try:
        wanted = next(operation)
        while True:
            if ready := (yield wanted):
                last_heard = time.monotonic()
            elif time.monotonic() - last_heard > seconds:
                raise _SilenceError(f"PostgreSQL has not answered for {seconds} seconds")
            wanted = operation.send(ready)
    except StopIteration as end:
        result: Result = end.value
        return result
