import shutil

import pytest

from tests.service import Api, LiveServer, Weekend
from umpire.app import create_app
from umpire.store.database import engine, writing
from umpire.store.tokens import issue_token
from umpire.web.limits import RateLimit


@pytest.fixture(scope="session")
def shared_app(tmp_path_factory):
    """Building the app is slow, so tests share one and each makes its own event."""
    folder = tmp_path_factory.mktemp("data")
    app = create_app(folder)
    yield app
    with app.app_context():
        engine().dispose()
    shutil.rmtree(folder)


@pytest.fixture
def app(shared_app):
    shared_app.config["RATE_LIMIT"] = RateLimit()
    with shared_app.app_context(), writing() as connection:
        connection.exec_driver_sql("DELETE FROM events")
        connection.exec_driver_sql("DELETE FROM failed_sign_ins")
    return shared_app


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def api(app, client):
    """The API with an organiser's token that is good for every event."""
    with app.app_context(), writing() as connection:
        return Api(client, issue_token(connection))


@pytest.fixture
def weekend(api):
    return Weekend(api)


@pytest.fixture
def server(tmp_path):
    with LiveServer(tmp_path / "data") as running:
        yield running
