"""Signing in to the desk. The cookie holds a token of its own, so signing out ends it on every host."""

from flask import session

from umpire.services import clock
from umpire.services.lockout import limited_attempt
from umpire.services.staff import use_organiser_code
from umpire.store.database import writing
from umpire.store.tokens import end_token, find_grant, save_token
from umpire.web.access import Access, Caller, authorise
from umpire.web.errors import Refusal

SIGN_IN_DAYS = 14


def sign_in(typed: str, token: str) -> None:
    """Takes an organiser's token or an organiser's join code. `token` is a new secret, for the cookie."""
    typed = typed.strip()
    grant = find_grant(typed, clock.now())
    if grant is None:
        event_id, device_id = limited_attempt(
            lambda connection: use_organiser_code(connection, typed),
            Refusal(401, "That is not an organiser's token or code, or it has expired. “umpire token” makes one."),
        )
    else:
        authorise(typed, Access.ORGANISER)
        event_id, device_id = grant.own_event_id, grant.device_id
    with writing() as connection:
        end_token(connection, token)
        save_token(connection, token, event_id, device_id, clock.now() + SIGN_IN_DAYS * 86_400_000)
    keep_signed_in(token)


def keep_signed_in(token: str) -> None:
    session.clear()
    session.permanent = True
    session["token"] = token


def sign_out() -> None:
    if token := session.get("token"):
        with writing() as connection:
            end_token(connection, token)
    session.clear()


def desk_caller(who: Access = Access.ORGANISER, event_id: str | None = None, scenario_id: str | None = None) -> Caller:
    """The organiser who is signed in. A `Refusal` with the status 401 means that nobody is."""
    return authorise(session.get("token"), who, event_id, scenario_id)
