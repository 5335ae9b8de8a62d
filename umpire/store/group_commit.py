"""Lets writes that arrive together share one transaction, and so one wait for the disk."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from sqlalchemy import Connection, Engine

from umpire.store.database import engine, is_sqlite, writing

T = TypeVar("T")


@dataclass(eq=False)
class _Write(Generic[T]):
    database: Engine
    work: Callable[[Connection], T]
    results: list[T]
    """Empty until it is on disk."""


_waiting: list[_Write] = []  # type: ignore[type-arg]
_committing = threading.Lock()


def write_together(work: Callable[[Connection], T]) -> T:
    """Returns when the work is on disk. It may be run by another request, and again after a rollback."""
    own = _Write(engine(), work, [])
    if not is_sqlite(own.database):  # PostgreSQL groups its own commits.
        _commit([own])
        return own.results[0]
    _waiting.append(own)
    try:
        time.sleep(0)  # Under gevent, the other requests that have arrived now join the list.
        with _committing:
            if not own.results:
                _commit_with_others(own)
        return own.results[0]
    finally:
        _waiting.remove(own)


def _commit_with_others(own: _Write[T]) -> None:
    group = [each for each in _waiting.copy() if each.database is own.database and not each.results]
    try:
        _commit(group)
    except Exception:
        if len(group) == 1:
            raise
        # The fault may be another request's. Each tries again in its turn, and gets only its own error.
        _commit([own])


def _commit(group: list[_Write[T]]) -> None:
    with writing(group[0].database) as connection:
        results = [each.work(connection) for each in group]
    for each, result in zip(group, results, strict=True):
        each.results.append(result)
