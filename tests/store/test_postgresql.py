"""What can go wrong only with a database server."""

import sys

import psycopg
import pytest
import requests
from sqlalchemy import make_url

from tests.service import LiveServer
from tests.store.proxy import Proxy
from tests.support.apps import opened_app, organiser_api
from umpire.store.backup import restore_backup, write_backup
from umpire.store.database import database_url, engine, own_engine
from umpire.store.folder import StoreError
from umpire.store.startup import open_store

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
    with opened_app(tmp_path, url_of_new(administrator, "fickle", "SQL_ASCII")) as app:
        api = organiser_api(app)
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


def test_a_silent_server_gives_503_and_the_service_recovers(new_postgresql_database, tmp_path):
    hasty = "import umpire.store.postgresql as p; p.REQUEST_SILENCE_SECONDS = 2"
    # Each worker runs this after gevent's patching, which psycopg must follow.
    start = (
        "import umpire.server.master as m; load = m._load_in_a_worker; "
        f"m._load_in_a_worker = lambda *a: exec({hasty!r}) or load(*a)"
    )
    command = (sys.executable, "-c", f"{start}; from umpire.cli import main; main()")
    url = make_url(new_postgresql_database())
    with (
        Proxy(url.port) as proxy,
        LiveServer(tmp_path / "data", database_url=str(url.set(port=proxy.port)), command=command) as server,
    ):
        api = server.organiser()
        assert requests.get(f"{server.url}/healthz", timeout=60).status_code == 200
        proxy.passing.clear()
        assert requests.get(f"{server.url}/healthz", timeout=60).status_code == 503
        proxy.passing.set()
        assert requests.get(f"{server.url}/healthz", timeout=60).status_code == 200
        assert api.post("/events", EVENT)["name"] == "Łódź"


def test_lost_tables_are_not_healthy_not_backed_up_and_not_a_new_installation(administrator, tmp_path):
    url, backup = url_of_new(administrator, "lossy", "UTF8"), tmp_path / "good.zip"
    with opened_app(tmp_path, url) as app, psycopg.connect(url, autocommit=True) as accident:
        write_backup(engine(), backup, tmp_path)
        good = backup.read_bytes()
        accident.execute("DROP TABLE log")
        assert app.test_client().get("/healthz").status_code == 503
        with pytest.raises(StoreError, match=r"No backup was written.*is damaged.*good\.zip"):
            write_backup(engine(), backup, tmp_path)
        assert backup.read_bytes() == good
        engine().dispose()
        with pytest.raises(StoreError, match="Create an empty database"):
            restore_backup(backup, engine(), tmp_path)
        accident.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        with pytest.raises(StoreError, match=r"lossy is empty.*good\.zip"):
            open_store(engine(), tmp_path)
        restore_backup(backup, engine(), tmp_path)
        assert app.test_client().get("/healthz").status_code == 200
