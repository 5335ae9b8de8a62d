import pytest

pytestmark = pytest.mark.stateless

STUKA = "/api/v1/odds/blitzkrieg/stuka"


def test_the_odds_are_labelled_and_the_next_die_is_named(client):
    reply = client.post(STUKA, json={"target": "afv", "dice": [3]}).json
    assert reply["odds"][0] == {"outcome": "not_found", "label": "Target not found", "chance": "1/3"}
    die = {"name": "D6", "faces": [1, 2, 3, 4, 5, 6]}
    assert reply["wanted"] == {"die": die, "purpose": "the bomb", "place": 1, "handful": 1}
    assert client.post(STUKA, json={"target": "afv", "dice": [3, 5]}).json["wanted"] is None


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        (STUKA, [], 422, "must be an object"),
        (STUKA, {"target": "afv", "settings": {"weather": 1}}, 422, "is not a setting"),
        (STUKA, {"target": "afv", "dice": [9]}, 422, "never 9"),
        (STUKA, {"target": "afv", "aa_weapons": 10**6}, 422, "aa_weapons: must be from 0 to 200"),
        ("/api/v1/odds/tmhs/close-assault", {}, 404, "no tmhs dice procedure"),
        ("/api/v1/odds/chess/stuka", {}, 404, "no rulebook"),
    ],
)
def test_a_bad_question_about_odds_is_told_why(client, path, body, status, cause):
    reply = client.post(path, json=body)
    assert reply.status_code == status
    assert cause in reply.json["message"]
