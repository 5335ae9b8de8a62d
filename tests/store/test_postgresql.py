"""What can go wrong only with a database server."""

import psycopg
import pytest

from tests.service import Api
from umpire.app import create_app
from umpire.store.database import database_url, engine, own_engine, writing
from umpire.store.folder import StoreError
from umpire.store.opening import open_store
from umpire.store.tokens import issue_token

EVENT = {"name": "Łódź", "timezone": "UTC"}


@pytest.fixture
def administrator(new_postgresql_database):
    with psycopg.connect(new_postgresql_database(), autocommit=True) as connection:
        yield connection


def url_of_new(administrator, name, encoding):
    administrator.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
    return f"postgresql://umpire@127.0.0.1:{administrator.info.port}/{name}"


def test_an_encoding_that_cannot_hold_every_name_is_refused(administrator, tmp_path):
    url = database_url(tmp_path, url_of_new(administrator, "western", "LATIN1"))
    with own_engine(url) as database, pytest.raises(StoreError, match="encoding is LATIN1"):
        open_store(database, tmp_path)


def test_a_database_that_is_away_or_read_only_asks_for_a_retry_and_recovers(administrator, tmp_path):
    app = create_app(tmp_path, database_url=url_of_new(administrator, "fickle", "SQL_ASCII"))
    with app.app_context():
        with writing() as connection:
            api = Api(app.test_client(), issue_token(connection))
        for fault, cure in [
            ("ALLOW_CONNECTIONS false", "ALLOW_CONNECTIONS true"),
            ("SET default_transaction_read_only = on", "RESET ALL"),
        ]:
            administrator.execute(f"ALTER DATABASE fickle {fault}")
            administrator.execute(
                "SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = 'fickle'"
            )
            assert api.send("POST", "/events", EVENT)[0] == 503
            administrator.execute(f"ALTER DATABASE fickle {cure}")
            assert api.post("/events", EVENT)["name"] == "Łódź"
        engine().dispose()
