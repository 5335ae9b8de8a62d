import io
import re

from tests.support.desk_client import Visitor
from tests.support.phone_event import PhoneEvent


def test_the_desk_shows_a_code_that_takes_an_event_and_signs_nobody_in(desk, api, app):
    desk.open("/desk").follow("Take an event from a phone").press("Show a code")
    code, page = re.search(r"\b\w{4}-\w{4}\b", desk.words)[0], desk.reply.request.path
    assert "not an organiser's" in Visitor(app.test_client()).open("/desk").press("Sign in", code=code).words
    api.with_token(None).post("/handovers", PhoneEvent().body(code=code))
    assert re.search("has been used.*Woodland", desk.open(page).words)


def test_the_desk_takes_a_file_and_then_shows_the_other_phones_where_to_follow(desk):
    phone = PhoneEvent()

    def upload(**changes):
        name, content = phone.file(**changes)
        return desk.open("/desk/handover").press("Take the event", file=(io.BytesIO(content), name)).words

    assert "a referee has saved" in upload(event_key=None)
    assert "Loaded 2 new records" in upload()
    assert "0 new records; 2 already" in upload(event_key=None)
    assert "joined before this event had a server" in desk.open(f"/desk{phone.path}/staff").words
