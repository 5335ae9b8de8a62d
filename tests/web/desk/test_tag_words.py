import pytest

WORDS = {"with_name": "Zoë O'Brien", "with_unit": "2/506 PIR", "with_telephone": "555 0142"}


@pytest.mark.parametrize("chosen", [[], ["with_name"], ["with_unit"], ["with_telephone"], list(WORDS)])
def test_a_tag_carries_only_the_words_that_are_chosen(client, desk, weekend, chosen):
    weekend.api.call("PATCH", weekend.path, {"emergency": {"telephone": "555 0142"}})
    weekend.api.post(f"{weekend.path}/spares", {"count": 1})
    desk.follow("Tags").press("Open the tags to print", dict.fromkeys(chosen, "yes"))
    assert [option for option, words in WORDS.items() if words in desk.words] == chosen
    token = {"Authorization": f"Bearer {weekend.api.token}"}
    desk.reply = client.get(f"/api/v1{weekend.path}/tags", query_string=dict.fromkeys(chosen, "true"), headers=token)
    assert [option for option, words in WORDS.items() if words in desk.words] == chosen


def test_an_emergency_number_that_was_never_given_is_asked_for(desk):
    desk.follow("Tags").press("Open the tags to print", with_telephone="yes")
    assert (desk.reply.status_code, "has no emergency number" in desk.words) == (422, True)
