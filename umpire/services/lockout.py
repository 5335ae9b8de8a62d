"""Keeps join codes, keys and desk sign-ins from being guessed."""

from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection

from umpire.services import clock
from umpire.store import join_codes
from umpire.store.database import writing
from umpire.web.access import client_address
from umpire.web.errors import Refusal

# Only wrong guesses count, so any number of phones behind one hotspot can join together.
WRONG_GUESSES = 60
LOCKOUT_MINUTES = 10

Found = TypeVar("Found")


def limited_attempt(attempt: Callable[[Connection], Found | None], refusal: Refusal) -> Found:
    """Tries a secret. An address that has guessed wrong too often is refused, right or wrong, on every host."""
    address, (period, elapsed) = client_address(), divmod(clock.now() // 1000, LOCKOUT_MINUTES * 60)
    with writing() as connection:
        if join_codes.count_failure(connection, address, period) > WRONG_GUESSES:
            message = f"Too many wrong codes from this address. Try again in {LOCKOUT_MINUTES - elapsed // 60} min."
            raise Refusal(429, message, retry_after=LOCKOUT_MINUTES * 60 - elapsed)
        found = attempt(connection)
        if found is not None:
            join_codes.count_failure(connection, address, period, -1)
    if found is None:
        raise refusal
    return found
