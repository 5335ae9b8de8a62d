"""Keeps join codes, keys and desk sign-ins from being guessed."""

from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection

from umpire.services import clock
from umpire.services.errors import RateLimitError, ServiceError
from umpire.store import join_codes
from umpire.store.database import writing

# Only wrong guesses count, so any number of phones behind one hotspot can join together.
WRONG_GUESSES = 60
LOCKOUT_MINUTES = 10

Found = TypeVar("Found")


def limited_attempt(address: str, attempt: Callable[[Connection], Found | None], error: ServiceError) -> Found:
    """Raises `error` if `attempt` finds nothing. After too many of those, every host refuses the address."""
    period, elapsed = divmod(clock.now() // 1000, LOCKOUT_MINUTES * 60)
    with writing() as connection:
        if join_codes.count_failure(connection, address, period) > WRONG_GUESSES:
            message = f"Too many wrong codes from this address. Try again in {LOCKOUT_MINUTES - elapsed // 60} min."
            raise RateLimitError(message, retry_after=LOCKOUT_MINUTES * 60 - elapsed)
        found = attempt(connection)
        if found is not None:
            join_codes.count_failure(connection, address, period, -1)
    if found is None:
        raise error
    return found
