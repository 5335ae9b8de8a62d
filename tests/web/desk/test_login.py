import re

import pytest

from tests.service import Weekend
from tests.support.desk_client import Visitor
from umpire.services.staff import create_owner_code


def desk_routes(app, weekend):
    known = {"event_id": weekend.event, "scenario_id": weekend.scenario}
    for rule in app.url_map.iter_rules():
        if rule.endpoint.startswith("desk.") and not rule.endpoint.startswith("desk.login."):
            allowed = {name: min(getattr(converter, "items", "x")) for name, converter in rule._converters.items()}
            _, path = rule.build({name: known.get(name, value) for name, value in allowed.items()})
            yield from ((method, path) for method in rule.methods & {"GET", "POST"})


def test_a_stranger_is_sent_to_sign_in_from_every_page(app, client, weekend):
    replies = [client.open(path, method=method) for method, path in desk_routes(app, weekend)]
    assert {(reply.status_code, reply.location.partition("?")[0]) for reply in replies} == {(303, "/desk/sign-in")}


def test_every_form_needs_its_csrf_token(app, client, desk, weekend):
    paths = [path for method, path in desk_routes(app, weekend) if method == "POST"]
    assert {client.post(path).status_code for path in [*paths, "/desk/sign-in", "/desk/sign-out"]} == {400}


def test_one_events_organiser_is_kept_out_of_another(app, client, api, weekend):
    own = Weekend(api)
    visitor = Visitor(client).open(f"/desk/sign-in?code={own.join_code('organiser')['code']}").press("Sign in")
    assert visitor.reply.request.path == f"/desk{own.path}"
    others = [(method, path) for method, path in desk_routes(app, weekend) if path.count("/") > 2]
    form = {"csrf_token": re.search(r'name="csrf_token" value="([^"]+)"', visitor.reply.text)[1]}
    assert {client.open(path, method=method, data=form).status_code for method, path in others} == {403}


def test_a_referees_code_does_not_open_the_desk(client, weekend):
    visitor = Visitor(client).open("/desk").press("Sign in", code=weekend.join_code("referee")["code"])
    assert visitor.reply.status_code == 401
    assert "not an organiser's token or code" in visitor.words


@pytest.mark.parametrize("wanted", ["//elsewhere.example", "/desk/../x", "/api/v1/events"])
def test_signing_in_leads_nowhere_but_the_desk(client, api, wanted):
    visitor = Visitor(client).open(f"/desk/sign-in?next={wanted}").press("Sign in", code=api.token)
    assert visitor.reply.request.path == "/desk/"


def test_signing_out_closes_the_desk(desk):
    assert desk.press("Sign out").open("/desk").reply.request.path == "/desk/sign-in"


def test_the_launchers_link_signs_in_one_browser_with_no_tap(app, client, weekend):
    with app.app_context():
        link = f"/desk/launch?code={create_owner_code().code}"
    for _ in range(2):
        assert "New event" in (words := Visitor(client).open(link).words)
        assert "has been used" not in words
    for refused in (link, f"/desk/launch?code={weekend.join_code('organiser')['code']}", "/desk/launch"):
        visitor = Visitor(app.test_client()).open(refused)
        assert (visitor.reply.request.path, "has been used" in visitor.words) == ("/desk/sign-in", True)
