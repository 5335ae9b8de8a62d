"""Writes that share a transaction."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context

import pytest
from sqlalchemy import event

from tests.service import wait_until
from tests.support.apps import opened_app
from umpire.store import group_commit
from umpire.store.database import engine, reading, writing
from umpire.store.group_commit import write_together

pytestmark = pytest.mark.stateless


def write_at_once(folder, values):
    """Gives each write's outcome, the values stored, and the number of commits."""

    def insert(value):
        return write_together(
            lambda connection: connection.exec_driver_sql(f"INSERT INTO t VALUES ({value})") and value
        )

    with opened_app(folder), ThreadPoolExecutor(len(values)) as pool:
        with writing() as connection:
            connection.exec_driver_sql("CREATE TABLE t (n INTEGER NOT NULL)")
        commits = []
        event.listen(engine(), "commit", lambda _: commits.append(threading.get_ident()))
        with group_commit._committing:
            outcomes = [pool.submit(copy_context().run, insert, value) for value in values]
            wait_until(lambda: len(group_commit._waiting) == len(values))
        outcomes = [type(each.exception()).__name__ if each.exception() else each.result() for each in outcomes]
        with reading() as connection:
            return outcomes, sorted(connection.exec_driver_sql("SELECT n FROM t").scalars()), len(commits)


def test_writes_that_wait_together_are_committed_once_and_each_gets_its_own_result(tmp_path):
    assert write_at_once(tmp_path, [1, 2, 3, 4]) == ([1, 2, 3, 4], [1, 2, 3, 4], 1)


def test_a_write_that_fails_takes_no_other_with_it_and_doubles_none(tmp_path):
    outcomes, stored, _ = write_at_once(tmp_path, [1, "NULL", 3, 4])
    assert (outcomes, stored) == ([1, "IntegrityError", 3, 4], [1, 3, 4])
