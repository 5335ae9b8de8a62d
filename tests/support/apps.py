"""The Flask app in the test's own process."""

from contextlib import contextmanager

from tests.service import Api
from umpire.app import create_app
from umpire.store.database import engine, writing
from umpire.store.tokens import issue_token


@contextmanager
def opened_app(folder, database_url=None):
    """An app of the test's own, with its context pushed. Its connections are closed afterwards."""
    app = create_app(folder, database_url=database_url)
    with app.app_context():
        try:
            yield app
        finally:
            engine().dispose()


def organiser_api(app, client=None):
    """The API with an organiser's token that is good for every event."""
    with app.app_context(), writing() as connection:
        return Api(client or app.test_client(), issue_token(connection))
