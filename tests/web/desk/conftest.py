import pytest

from tests.support.desk_client import Visitor


@pytest.fixture
def desk(client, api, weekend):
    """The organiser, signed in and on the weekend's overview."""
    return Visitor(client).open(f"/desk{weekend.path}").press("Sign in", code=api.token)
