import pytest

from umpire.app import create_app
from umpire.services import clock
from umpire.services.lockout import LOCKOUT_MINUTES, WRONG_GUESSES
from umpire.store.database import reading
from umpire.web.access import client_address

HOUR = 3_600_000


@pytest.fixture
def move_clock(monkeypatch):
    """Stops the server's clock, and gives a function that moves it on."""
    now = [clock.now()]
    monkeypatch.setattr(clock, "now", lambda: now[0])
    return lambda by: now.__setitem__(0, now[0] + by)


def test_tokens_are_stored_hashed(app, api):
    with app.app_context(), reading() as connection:
        assert api.token[8:] not in str(connection.exec_driver_sql("SELECT * FROM tokens").all())


def test_thirty_phones_join_together_with_a_sloppily_typed_code(api, weekend):
    code = weekend.join_code("medic")["code"]
    typed = f" {code[:4]}-{code[4:]} ".lower().replace("0", "o").replace("1", "l")
    joined = [api.with_token(None).post("/join", {"code": typed}) for _ in range(30)]
    assert len({phone["device"]["id"] for phone in joined}) == 30


def test_a_join_code_expires_or_is_withdrawn(api, weekend, move_clock):
    brief = api.post(f"{weekend.path}/join-codes", {"role": "gate", "hours": 1})["code"]
    withdrawn = weekend.join_code("gate")["code"]
    api.call("DELETE", f"{weekend.path}/join-codes/{withdrawn}")
    assert api.send("POST", "/join", {"code": withdrawn})[0] == 404
    move_clock(HOUR - 1)
    assert api.send("POST", "/join", {"code": brief})[0] == 201
    move_clock(1)
    assert api.send("POST", "/join", {"code": brief})[0] == 404


def test_guessing_codes_is_stopped_for_a_while(api, weekend, move_clock):
    right = {"code": weekend.join_code("referee")["code"]}
    assert {api.send("POST", "/join", {"code": "AAAA"})[0] for _ in range(WRONG_GUESSES)} == {404}
    assert api.send("POST", "/join", right)[0] == 429
    move_clock(LOCKOUT_MINUTES * 60_000)
    assert api.send("POST", "/join", right)[0] == 201


@pytest.mark.stateless
def test_pages_allow_only_our_own_scripts(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "script-src 'self' 'wasm-unsafe-eval';" in policy
    assert "unsafe-inline" not in policy


@pytest.mark.parametrize(("address", "secure"), [("http://localhost", False), ("https://localhost", True)])
@pytest.mark.stateless
def test_the_cookie_is_hidden_from_scripts_and_secure_over_https(client, address, secure):
    cookie = client.get("/desk/sign-in", base_url=address).headers["Set-Cookie"]
    assert ("HttpOnly" in cookie, "SameSite=Lax" in cookie, "Secure" in cookie) == (True, True, secure)


@pytest.mark.parametrize(("proxies", "believed"), [(0, "127.0.0.1"), (1, "2001:db8::/64")])
def test_a_proxy_is_believed_only_when_configured(tmp_path, proxies, believed):
    app = create_app(tmp_path, proxies=proxies)
    app.add_url_rule("/address", view_func=client_address)
    reply = app.test_client().get("/address", headers={"X-Forwarded-For": "192.0.2.9, 2001:db8::7"})
    assert reply.text == believed


def test_each_installation_makes_its_own_secret(tmp_path, app):
    assert len({create_app(tmp_path).secret_key, app.secret_key}) == 2
