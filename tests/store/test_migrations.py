import shutil
import zipfile

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from umpire.store import migrations
from umpire.store.database import database_url, own_engine, writing
from umpire.store.folder import StoreError
from umpire.store.startup import open_store
from umpire.store.tables import metadata

NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op
revision, down_revision = "9998", "{}"
def upgrade():
    op.add_column("events", sa.Column("weather", sa.Text))
    {}
"""


@pytest.fixture
def store(tmp_path, new_database_url):
    with own_engine(database_url(tmp_path, new_database_url())) as engine:
        open_store(engine, tmp_path)
        yield engine


@pytest.fixture
def add_migration(tmp_path, monkeypatch):
    def add(last_line=""):
        folder = shutil.copytree(migrations._FOLDER, tmp_path / "migrations")
        (folder / "versions/9998_weather.py").write_text(NEXT_MIGRATION.format(migrations.revisions()[-1], last_line))
        monkeypatch.setattr(migrations, "_FOLDER", folder)

    return add


def event_columns(engine):
    return {column["name"] for column in inspect(engine).get_columns("events")}


def test_the_migrations_make_the_declared_tables(store):
    with store.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_the_data_is_backed_up_before_it_is_migrated(store, tmp_path, add_migration):
    assert not (tmp_path / "backups").exists()
    add_migration()
    open_store(store, tmp_path)
    assert "weather" in event_columns(store)
    [backup] = (tmp_path / "backups").iterdir()
    zipfile.ZipFile(backup).extractall(tmp_path / "before")
    with own_engine(database_url(tmp_path / "before")) as before:
        assert event_columns(before) == event_columns(store) - {"weather"}


def test_a_migration_that_fails_changes_nothing(store, tmp_path, add_migration):
    add_migration("raise RuntimeError('power cut')")
    with pytest.raises(RuntimeError, match="power cut"):
        open_store(store, tmp_path)
    assert "weather" not in event_columns(store)


def test_data_from_a_newer_release_is_refused(store, tmp_path):
    with writing(store) as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer release"):
        open_store(store, tmp_path)
